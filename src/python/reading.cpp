#include "api/native/documents.h"
#include "python/binding.h"

namespace pandect::python {
namespace {

std::vector<std::string> read_documents(const std::vector<nb::bytes>& paths, const Settings& reading,
                                        const std::string& password, unsigned threads, const nb::callable& listener) {
    api::DocumentFiles documents{.reading = reading};
    for (const nb::bytes& path : paths) documents.files.emplace_back(chars_of(view_of(path)));
    std::vector<std::string> rows;
    run_released(threads, listener, [&](api::Caller caller) {
        caller.password = password;
        caller.spell = [](std::string_view name) { return join(split_trimmed(name, "-"), "_"); };
        for (const CorpusRow& row : documents.read_all(caller)) rows.push_back(api::text_json(row));
    });
    return rows;
}

}  // namespace

void bind_reading(nb::module_& module) { module.def("read", read_documents); }

}  // namespace pandect::python
