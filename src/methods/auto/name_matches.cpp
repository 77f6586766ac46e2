#include "methods/auto/name_matches.h"

#include <algorithm>
#include <cmath>

#include "methods/auto/log_count.h"

namespace pandect {
namespace {

constexpr float repetition_weight = 0.4F;

}  // namespace

float NameMatch::strength() const {
    const float whole = (free_mentions > 0 ? 1.0F : 0.0F) + (first_word < title_words ? 1.5F : 0.0F);
    const float parts =
        share_in_title * share_in_title + roots_in_title * roots_in_title + repetition_weight * repetition;
    return (whole + parts * roots_in_text * roots_in_text + pieces_in_text) * NameIndex::worth_of(rarity);
}

NameMatches::NameMatches(const NameIndex& index, const Words& words)
    : index_(index), stems_(index.stems_.size()), roots_(index.roots_.size()), whole_of_(index.name_labels_.size()) {
    const std::vector<NameIndex::Kin> kin = index.kin_of(words);
    for (std::size_t word = 0; word < kin.size(); ++word) {
        const auto sight = [&](Sighting& own) { own = {own.count + 1, own.in_title || word < title_words}; };
        const auto [stem, root] = kin[word];
        if (root == no_id) continue;
        if (roots_[root].count == 0) seen_roots_.push_back(root);
        sight(roots_[root]);
        if (stem != no_id) sight(stems_[stem]);
    }
    for (const Mention& mention : index.mentions(kin)) {
        Id& place = whole_of_[mention.name];
        if (place == 0) {
            wholes_.push_back({.name = mention.name, .first_word = mention.first_word});
            place = static_cast<Id>(wholes_.size());
        }
        ++wholes_[place - 1].mentions;
        wholes_[place - 1].free_mentions += mention.nested ? 0 : 1;
    }
    if (index.pieces_.size() > 0) find_pieces(words);
}

void NameMatches::find_pieces(const Words& words) {
    Bytes found(index_.pieces_.size());
    const IdSpan terms = words.numbers_in(index_.terms_);
    for (std::size_t word = 0; word < words.size(); ++word)
        index_.pieces_of_terms_.for_each(words[word], terms[word], index_.pieces_, [&](Id piece) { found[piece] = 1; });
    pieces_.resize(stems_.size());
    for (Id stem = 0; stem < stems_.size(); ++stem) {
        const IdSpan own = index_.pieces_of_stem_[stem];
        int count = 0;
        for (const Id piece : own) count += found[piece];
        pieces_[stem] = static_cast<float>(count) / static_cast<float>(std::max<std::size_t>(own.size(), 1));
    }
}

NameMatch NameMatches::of_name(Id name) const {
    NameMatch match = whole_of_[name] > 0 ? wholes_[whole_of_[name] - 1] : NameMatch{name};
    match.is_synonym = index_.is_synonym_[name];
    match.rarity = index_.name_rarities_[name];
    for (const Id stem : index_.stems_of(name)) {
        const float share = index_.rarity(stem) / match.rarity;
        if (!pieces_.empty()) match.pieces_in_text += share * pieces_[stem] * pieces_[stem];
        const Sighting& root = roots_[index_.root_of_stem_[stem]];
        if (root.count == 0) continue;
        match.share_in_text += stems_[stem].count > 0 ? share : 0;
        match.share_in_title += stems_[stem].in_title ? share : 0;
        match.roots_in_text += share;
        match.roots_in_title += root.in_title ? share : 0;
        match.repetition += share * static_cast<float>(log_count(stems_[stem].count));
    }
    return match;
}

NameMatch NameMatches::of(Id label) const {
    NameMatch best;
    for (Id name = index_.first_names_[label]; name < index_.first_names_[label + 1]; ++name) {
        const NameMatch match = of_name(name);
        // The words of a short synonym are often all there by chance, so it must be the stronger match as well.
        const bool is_better =
            match.is_synonym ? match.strength() > best.strength()
                             : match.roots_in_text + match.pieces_in_text > best.roots_in_text + best.pieces_in_text;
        if (best.name == no_id || is_better) best = match;
    }
    return best;
}

std::vector<float> NameMatches::most_from_parts() const {
    struct Sums {
        float in_text = 0;
        float parts = 0;  ///< The squares of shares are at most the shares.
    };
    std::vector<Sums> sums(whole_of_.size());
    for (const Id root : seen_roots_) {
        const auto [count, in_title] = roots_[root];
        const float parts = (in_title ? 2.0F : 0.0F) + repetition_weight * static_cast<float>(log_count(count));
        for (const auto [name, share] : index_.names_by_root_[root]) {
            sums[name].in_text += share;
            sums[name].parts += share * parts;
        }
    }
    std::vector<float> most(sums.size());
    for (Id stem = 0; stem < pieces_.size(); ++stem) {
        if (pieces_[stem] == 0) continue;
        for (const auto [name, share] : index_.names_by_stem_[stem]) most[name] += share * pieces_[stem] * pieces_[stem];
    }
    constexpr float room_for_rounding = 1.001F;
    for (std::size_t name = 0; name < most.size(); ++name) {
        const auto [in_text, parts] = sums[name];
        most[name] = (most[name] + parts * in_text * in_text) * index_.name_worths_[name] * room_for_rounding;
    }
    return most;
}

std::vector<ScoredLabel> NameMatches::strongest(std::size_t count,
                                                const std::function<bool(Id label)>& may_answer) const {
    std::vector<ScoredLabel> best;
    std::vector<bool> was_tried(index_.main_names_.size());
    float least = 0;
    const auto try_label = [&](Id label) {
        if (was_tried[label]) return;
        was_tried[label] = true;
        const NameMatch match = of(label);
        const ScoredLabel scored{label, match.strength()};
        if (scored.score < least || match.roots_in_text + match.pieces_in_text == 0 || !may_answer(label)) return;
        best.insert(std::ranges::upper_bound(best, scored, ranks_before), scored);
        if (best.size() > count) best.pop_back();
        if (best.size() == count) least = best.back().score;
    };
    // The names that stand whole set the bar, which few of the others can then reach.
    for (const NameMatch& whole : wholes_) try_label(index_.label_of(whole.name));
    for (Id name = 0; const float most : most_from_parts()) {
        if (most > 0 && most >= least) try_label(index_.label_of(name));
        ++name;
    }
    return best;
}

}  // namespace pandect
