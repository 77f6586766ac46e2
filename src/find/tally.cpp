#include "find/tally.h"

#include <map>

namespace pandect {

Tally::Tally(const Pile& pile, const Issue& issue) {
    const auto is_outdated = [&](const Ruling& ruling) {
        const Id document = pile.find(ruling.key);
        const std::string_view present = document == no_id ? std::string_view() : pile[document].version;
        return !ruling.version.empty() && !present.empty() && ruling.version != present;
    };
    const auto subject_of = [](const Ruling& ruling) {
        return std::pair<std::string_view, Stretch>(ruling.key, ruling.passage.value_or(Stretch()));
    };
    std::map<std::pair<std::string_view, Stretch>, const Ruling*> latest;
    for (const Ruling& ruling : issue.rulings) {
        if (!is_outdated(ruling)) latest[subject_of(ruling)] = &ruling;
    }

    std::unordered_map<Id, std::size_t> places;
    for (const Ruling& ruling : issue.rulings) {
        if (latest[subject_of(ruling)] != &ruling) continue;
        Outcome& outcome = outcomes_[ruling.key];
        outcome = std::max(outcome, ruling.is_relevant ? Outcome::found
                                    : ruling.passage   ? Outcome::open
                                                       : Outcome::clear);
        const Id document = pile.find(ruling.key);
        if (document == no_id) continue;
        if (ruling.passage) judged_.push_back({document, *ruling.passage, ruling.is_relevant});
        if (!ruling.is_relevant) continue;
        const auto [place, is_new] = places.emplace(document, finds_.size());
        if (is_new) finds_.push_back({document, {}, static_cast<std::uint32_t>(judged_.size())});
        if (ruling.passage) finds_[place->second].passages.push_back(*ruling.passage);
    }
    for (Find& find : finds_) std::ranges::sort(find.passages);
}

Outcome Tally::outcome_of(const std::string& key) const {
    const auto known = outcomes_.find(key);
    return known == outcomes_.end() ? Outcome::open : known->second;
}

}  // namespace pandect
