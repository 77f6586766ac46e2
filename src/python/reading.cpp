#include "python/binding.h"

namespace pandect::python {
namespace {

std::vector<std::string> read_documents(const std::vector<nb::bytes>& paths, const Settings& reading,
                                        const std::string& password, unsigned threads, const nb::callable& listener) {
    const api::DocumentFiles documents = files_of(paths, reading);
    std::vector<std::string> rows;
    run_released(threads, listener, [&](const api::Caller& caller) {
        for (const CorpusRow& row : documents.read_all(reading_as(caller, password)))
            rows.push_back(api::text_json(row));
    });
    return rows;
}

}  // namespace

api::DocumentFiles files_of(const std::vector<nb::bytes>& paths, const Settings& reading) {
    api::DocumentFiles documents{.reading = reading};
    for (const nb::bytes& path : paths) documents.files.emplace_back(chars_of(view_of(path)));
    return documents;
}

api::Caller reading_as(api::Caller caller, const std::string& password) {
    caller.password = password;
    caller.spell = [](std::string_view name) { return join(split_trimmed(name, "-"), "_"); };
    return caller;
}

void bind_reading(nb::module_& module) { module.def("read", read_documents); }

}  // namespace pandect::python
