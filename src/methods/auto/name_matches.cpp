#include "methods/auto/name_matches.h"

#include <algorithm>
#include <cmath>
#include <utility>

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
    : index_(index),
      stems_(index.stems_.size() + 1),
      roots_(index.roots_.size() + 1),
      whole_of_(index.name_labels_.size()) {
    const std::vector<NameIndex::Kin> kin = index.kin_of(words);
    seen_roots_.resize(std::min(kin.size(), roots_.size()) + 1);
    // The last of each counts the words that no name has, which saves a branch.
    roots_.back().count = 1;
    std::size_t seen = 0;
    for (std::size_t word = 0; word < kin.size(); ++word) {
        Sighting& root = roots_[std::min<std::size_t>(kin[word].root, roots_.size() - 1)];
        Sighting& stem = stems_[std::min<std::size_t>(kin[word].stem, stems_.size() - 1)];
        seen_roots_[seen] = kin[word].root;
        seen += root.count == 0 ? 1 : 0;
        for (Sighting* own : {&root, &stem}) *own = {own->count + 1U, own->in_title | (word < title_words ? 1U : 0U)};
    }
    seen_roots_.resize(seen);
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
    pieces_.resize(index_.stem_count());
    for (Id stem = 0; stem < pieces_.size(); ++stem) {
        const IdSpan own = index_.pieces_of_stem_[stem];
        int count = 0;
        for (const Id piece : own) count += found[piece];
        pieces_[stem] = static_cast<float>(count) / static_cast<float>(std::max<std::size_t>(own.size(), 1));
    }
}

NameMatch NameMatches::of_name(Id name) const {
    NameMatch match = whole_of_[name] > 0 ? wholes_[whole_of_[name] - 1] : NameMatch{name};
    const NameIndex::Name& own = index_.names_[name];
    match.is_synonym = own.is_synonym;
    match.rarity = own.rarity;
    for (Id word = own.first_word; word < own.end_word; ++word) {
        const auto [kin, share] = index_.name_words_[word];
        const Id stem = kin.stem;
        if (!pieces_.empty()) match.pieces_in_text += share * pieces_[stem] * pieces_[stem];
        // Factors of 0 and 1 take the place of branches, which would be guessed wrong.
        const Sighting root = roots_[kin.root];
        const Sighting seen = stems_[stem];
        match.share_in_text += share * static_cast<float>(std::min(static_cast<int>(seen.count), 1));
        match.share_in_title += share * static_cast<float>(static_cast<int>(seen.in_title));
        match.roots_in_text += share * static_cast<float>(std::min(static_cast<int>(root.count), 1));
        match.roots_in_title += share * static_cast<float>(static_cast<int>(root.in_title));
        match.repetition += share * static_cast<float>(log_count(seen.count));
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

SparseVector NameMatches::hopeful_names(float least) const {
    struct Sums {
        float roots = 0;
        float in_title = 0;
        float repetition = 0;
        float pieces = 0;
    };
    // All zero between calls.
    thread_local std::vector<Sums> own_sums;
    thread_local Ids own_touched;
    own_sums.resize(std::max(own_sums.size(), whole_of_.size()));
    own_touched.resize(own_sums.size() + 1);
    Sums* const sums = own_sums.data();
    Id* const touched = own_touched.data();
    std::size_t count = 0;
    const auto add = [&](SparseRow names, Sums found) {
        for (const auto [name, share] : names) {
            const Sums before = sums[name];
            touched[count] = name;
            count += before.roots + before.pieces == 0 ? 1 : 0;
            sums[name] = {before.roots + share * found.roots, before.in_title + share * found.in_title,
                          before.repetition + share * found.repetition, before.pieces + share * found.pieces};
        }
    };
    for (const Id root : seen_roots_) {
        const Sighting seen = roots_[root];
        add(index_.names_by_root_[root],
            {1, static_cast<float>(seen.in_title), static_cast<float>(log_count(seen.count))});
    }
    for (Id stem = 0; stem < pieces_.size(); ++stem) {
        if (pieces_[stem] > 0) add(index_.names_by_stem_[stem], {.pieces = pieces_[stem] * pieces_[stem]});
    }

    // A stem is seen at most as often as its root, and no name is worth more than the rarest.
    const float most_worth = 1.001F * NameIndex::worth_of(std::numeric_limits<float>::max());
    SparseVector hopeful;
    for (const Id name : IdSpan(touched, count)) {
        const auto [roots, in_title, repetition, pieces] = std::exchange(sums[name], {});
        const float most = pieces + (2 * in_title * in_title + repetition_weight * repetition) * roots * roots;
        if (most * most_worth >= least)
            hopeful.push_back({name, 1.001F * most * NameIndex::worth_of(index_.names_[name].rarity)});
    }
    return hopeful;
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
    SparseVector hopeful = hopeful_names(least);
    const auto is_weaker = [](Entry left, Entry right) { return left.value < right.value; };
    for (std::ranges::make_heap(hopeful, is_weaker); !hopeful.empty() && hopeful[0].value >= least;
         hopeful.pop_back()) {
        try_label(index_.label_of(hopeful[0].index));
        std::ranges::pop_heap(hopeful, is_weaker);
    }
    return best;
}

}  // namespace pandect
