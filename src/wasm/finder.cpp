// The trainer's module also finds passages.
#include "api/finder_json.h"
#include "wasm/model_file.h"

namespace {

using namespace pandect;
using api::Finder;
using emscripten::val;
using emscripten::vecFromJSArray;

Finder new_finder() { return Finder(OffsetUnit::utf16); }

void add_source(Finder& finder, const val& given) {
    const auto text = [&](const char* field) { return given[field].as<std::string>(); };
    finder.add({text("key"), text("name"), text("text"), vecFromJSArray<std::uint32_t>(given["pages"]), text("sha256"),
                text("error"), vecFromJSArray<std::string>(given["warnings"]),
                vecFromJSArray<std::string>(given["copies"])});
}

void remove_sources(Finder& finder, const val& keys) { finder.remove(vecFromJSArray<std::string>(keys)); }
void give_vectors(Finder& finder, const Buffer& file) {
    finder.use_vectors(std::make_shared<WordVectors>(file.bytes()));
}

std::string give_model(Finder& finder, const Buffer& unpacked) {
    finder.use_model(Model(model_content(unpacked.bytes())));
    return topics_json(finder.kinds(), {});
}

std::string next_passages(Finder& finder, const std::string& issue, std::size_t count, const std::string& within,
                          const val& on_progress) {
    return api::hits_json(finder.pile(), finder.next(Issue::from_json(issue), count, within, caller_of(on_progress)),
                          true);
}

bool has_lead(Finder& finder, const std::string& issue) { return finder.has_lead(Issue::from_json(issue), {}); }

std::string passages(const Finder& finder, const std::string& key) {
    return api::hits_json(finder.pile(), finder.passages_of(key), false);
}

std::string search(Finder& finder, const std::string& query, std::size_t places) {
    return api::matches_json(finder.pile(), finder.search(query, places));
}

std::string standing(const Finder& finder, const std::string& issue) {
    return api::standing_json(finder.pile(), Issue::from_json(issue));
}

std::string plan(const Finder& finder, const std::string& issue, const std::string& aim, std::uint32_t value) {
    return api::plan_json(api::plan_sample(finder.pile(), Issue::from_json(issue), aim, value));
}

std::string draw(const Finder& finder, const std::string& issue, std::uint32_t size, const std::string& seed) {
    return sample_json(api::draw_sample(finder.pile(), Issue::from_json(issue), size, seed));
}

std::string report(const Finder& finder, const std::string& issue, const std::string& date) {
    return report_html(finder.pile(), Issue::from_json(issue), date);
}

std::uint32_t missed_at_most(std::uint32_t population, std::uint32_t size, std::uint32_t relevant) {
    return most_missed(population, size, relevant);
}

}  // namespace

EMSCRIPTEN_BINDINGS(finder) {
    emscripten::function("missedAtMost", &missed_at_most);
    emscripten::class_<Finder>("Finder")
        .constructor(&new_finder)
        .function("add", &add_source)
        .function("remove", &remove_sources)
        .function("useVectors", &give_vectors)
        .function("useModel", &give_model)
        .function("next", &next_passages)
        .function("hasLead", &has_lead)
        .function("passages", &passages)
        .function("search", &search)
        .function("standing", &standing)
        .function("plan", &plan)
        .function("draw", &draw)
        .function("report", &report);
}
