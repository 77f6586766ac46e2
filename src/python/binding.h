#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "api/native/documents.h"

/// The extension pandect._core, whose types are in pandect/_core.pyi. Change both together.
namespace pandect::python {

namespace nb = nanobind;

/// Bytes that are not UTF-8, as a file's name may have, are replaced.
nb::str to_python(std::string_view text);
nb::bytes to_bytes(ByteView bytes);
ByteView view_of(const nb::bytes& bytes);

/// Runs `work` without the GIL, and ends it if a signal's handler raises, as Ctrl-C's does.
/// What it has to say goes to `listener(kind, message)`, where the kind is "warning" or "note".
void run_released(unsigned threads, const nb::callable& listener, const std::function<void(const api::Caller&)>& work);

/// Gives what `ask` returns, which runs without the GIL and has nothing to say.
template <typename Ask>
auto asking(unsigned threads, Ask&& ask) {
    std::invoke_result_t<Ask, const api::Caller&> answer;
    run_released(threads, {}, [&](const api::Caller& caller) { answer = ask(api::Caller{caller.workers}); });
    return answer;
}

api::DocumentFiles files_of(const std::vector<nb::bytes>& paths, const Settings& reading);
api::Caller reading_as(api::Caller caller, const std::string& password);

void bind_documents(nb::module_& module);
void bind_reading(nb::module_& module);
void bind_classifier(nb::module_& module);
void bind_training(nb::module_& module);
void bind_learner(nb::module_& module);
void bind_finder(nb::module_& module);

}  // namespace pandect::python
