#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "api/caller.h"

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

void bind_documents(nb::module_& module);
void bind_reading(nb::module_& module);
void bind_classifier(nb::module_& module);
void bind_training(nb::module_& module);
void bind_learner(nb::module_& module);

}  // namespace pandect::python
