#include "api/finder_json.h"

#include <map>

#include "base/json.h"

namespace pandect::api {
namespace {

Json place_json(const Source& source, Stretch stretch) {
    Json json{{"start", stretch.start}, {"end", stretch.end}};
    if (const std::uint32_t page = page_at(source.page_starts, stretch.start)) json["page"] = page;
    return json;
}

Json percent_or_null(const std::optional<std::uint32_t>& percent) { return percent ? Json(*percent) : Json(); }

}  // namespace

std::string Placed::row_json(bool has_score) const {
    Json row{{"id", source.name}};
    row.update(place_json(source, stretch));
    if (has_score) row["score"] = rounded(score, 4);
    return dump(row);
}

std::vector<Placed> place_hits(const Pile& pile, std::span<const Hit> hits) {
    std::map<Id, OffsetMap> maps;
    std::vector<Placed> placed;
    placed.reserve(hits.size());
    for (const auto& [document, bytes, score] : hits) {
        if (!maps.contains(document)) maps[document] = pile.offsets_of(document);
        const Source& source = pile[document];
        const Stretch stretch{maps[document](bytes.begin), maps[document](bytes.end)};
        placed.push_back(
            {source, stretch, page_at(source.page_starts, stretch.start), text_at(source.text, bytes), score});
    }
    return placed;
}

std::string hits_json(const Pile& pile, std::span<const Hit> hits, bool has_scores) {
    Json list = Json::array();
    for (const Placed& hit : place_hits(pile, hits)) {
        Json& own = list.emplace_back(Json{{"key", hit.source.key}, {"version", hit.source.version}});
        own.update(place_json(hit.source, hit.stretch));
        if (has_scores) own["score"] = rounded(hit.score, 4);
    }
    return dump(list);
}

std::string matches_json(const Pile& pile, std::span<const std::vector<Hit>> matches) {
    Json list = Json::array();
    for (const std::vector<Hit>& hits : matches) {
        Json places = Json::array();
        for (const Placed& hit : place_hits(pile, hits)) places.push_back(place_json(hit.source, hit.stretch));
        list.push_back({{"key", pile[hits.front().document].key}, {"places", std::move(places)}});
    }
    return dump(list);
}

std::string standing_json(const Pile& pile, const Issue& issue) {
    const Tally tally(pile, issue);
    const Assurance assurance(pile, issue, tally);
    Json json{{"read", tally.judged().size()},
              {"found", Json::array()},
              {"remaining", Remainder(pile, issue, tally).size()},
              {"uncovered", Json::array()},
              {"sample", nullptr},
              {"bound", nullptr},
              {"statement", assurance.statement}};
    for (const auto& [document, stretches, after_reading] : tally.finds()) {
        Json passages = Json::array();
        for (const Stretch stretch : stretches) passages.push_back(place_json(pile[document], stretch));
        json["found"].push_back(
            {{"key", pile[document].key}, {"after", after_reading}, {"passages", std::move(passages)}});
    }
    for (const auto& [document, cause] : assurance.uncovered)
        json["uncovered"].push_back({{"key", pile[document].key}, {"cause", cause}});
    if (const auto& sample = assurance.sample)
        json["sample"] = {{"drawn", sample->drawn}, {"left", sample->left}, {"relevant", sample->relevant}};
    if (const auto& bound = assurance.bound) {
        json["bound"] = {{"confidence", bound->confidence},
                         {"others", bound->others},
                         {"missed", bound->missed},
                         {"recall", percent_or_null(bound->recall)}};
    }
    return dump(json);
}

Plan plan_sample(const Pile& pile, const Issue& issue, std::string_view aim, std::uint32_t value) {
    const Remainder remainder(pile, issue, Tally(pile, issue));
    if (aim == "size") return remainder.plan_of_size(value);
    return aim == "missed" ? remainder.plan_for_missed(value) : remainder.plan_for_recall(value);
}

std::string plan_json(const Plan& plan) {
    return dump({{"size", plan.size},
                 {"among", plan.among},
                 {"missed", plan.missed},
                 {"recall", percent_or_null(plan.recall)},
                 {"confidence", plan.confidence}});
}

Sample draw_sample(const Pile& pile, const Issue& issue, std::uint32_t size, std::string seed) {
    return Remainder(pile, issue, Tally(pile, issue)).draw(size, std::move(seed));
}

}  // namespace pandect::api
