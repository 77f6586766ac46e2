#include "api/native/finding.h"
#include "api/native/model_files.h"
#include "python/binding.h"

namespace pandect::python {
namespace {

using api::Finder;

void start_finder(Finder* finder, const nb::bytes& model) {
    Finder own(OffsetUnit::code_points);
    own.use_vectors(api::shipped_vectors());
    if (model.size() > 0) own.use_model(Model(unpack_model(view_of(model))));
    new (finder) Finder(std::move(own));
}

/// Gives the key of each document.
std::vector<std::string> add_paths(Finder& finder, const std::vector<nb::bytes>& paths, const Settings& reading,
                                   const std::string& password, unsigned threads, const nb::callable& listener) {
    std::vector<std::string> keys;
    const api::DocumentFiles documents = files_of(paths, reading);
    run_released(threads, listener, [&](const api::Caller& caller) {
        for (CorpusRow& row : api::add_files(finder, documents, reading_as(caller, password)))
            keys.push_back(std::move(row.id));
    });
    return keys;
}

nb::tuple document_of(const Finder& finder, const std::string& key) {
    const Source& source = finder.pile()[finder.pile().require(key)];
    return nb::make_tuple(to_python(source.name), to_python(source.text));
}

}  // namespace

void bind_finder(nb::module_& module) {
    module.def("missed_at_most", [](std::uint32_t population, std::uint32_t size, std::uint32_t relevant) {
        return most_missed(population, size, relevant);
    });
    nb::class_<Finder>(module, "Finder")
        .def("__init__", start_finder)
        .def("add", [](Finder& finder, std::string key,
                       std::string text) { finder.add({.key = std::move(key), .text = std::move(text)}); })
        .def("add_files", add_paths)
        .def("remove", [](Finder& finder, const std::vector<std::string>& keys) { finder.remove(keys); })
        .def("document", document_of)
        .def(
            "next",
            [](Finder& finder, std::string_view issue, std::size_t count, const std::string& within, unsigned threads) {
                return asking(threads, [&](const auto& caller) {
                    return api::hits_json(finder.pile(), finder.next(Issue::from_json(issue), count, within, caller),
                                          true);
                });
            })
        .def("passages",
             [](const Finder& finder, const std::string& key) {
                 return api::hits_json(finder.pile(), finder.passages_of(key), false);
             })
        .def("search",
             [](Finder& finder, std::string_view query, std::size_t places) {
                 return asking(
                     1, [&](const auto&) { return api::matches_json(finder.pile(), finder.search(query, places)); });
             })
        .def("standing",
             [](const Finder& finder, std::string_view issue) {
                 return api::standing_json(finder.pile(), Issue::from_json(issue));
             })
        .def("plan",
             [](const Finder& finder, std::string_view issue, std::string_view aim, std::uint32_t value) {
                 return api::plan_json(api::plan_sample(finder.pile(), Issue::from_json(issue), aim, value));
             })
        .def("draw",
             [](const Finder& finder, std::string_view issue, std::uint32_t size, std::string seed) {
                 return sample_json(api::draw_sample(finder.pile(), Issue::from_json(issue), size, std::move(seed)));
             })
        .def("report", [](const Finder& finder, std::string_view issue) {
            return report_html(finder.pile(), Issue::from_json(issue), api::today());
        });
}

}  // namespace pandect::python
