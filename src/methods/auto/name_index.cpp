#include "methods/auto/name_index.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "text/letter_pieces.h"
#include "text/stems.h"

namespace pandect {
namespace {

/// A longer name is a description, and only its start is looked for.
constexpr std::size_t most_name_words = 16;

std::uint64_t branch(Id node, Id stem) { return std::uint64_t{node} << 32 | stem; }

struct Sighting {
    std::uint32_t count = 0;
    bool in_title = false;

    void add(std::size_t word) {
        ++count;
        in_title |= word < title_words;
    }
};

}  // namespace

float NameMatch::strength() const {
    const float whole = (free_mentions > 0 ? 1.0F : 0.0F) + (first_word < title_words ? 1.5F : 0.0F);
    const float parts = share_in_title * share_in_title + roots_in_title * roots_in_title + 0.4F * repetition;
    return (whole + parts * roots_in_text * roots_in_text + pieces_in_text) * std::sqrt(std::min(rarity, 12.0F));
}

NameIndex::NameIndex(const Schema& schema) : piece_letters_(schema.vectorizer.blocks().front().window.piece_letters) {
    const LabelTable& labels = schema.labels;
    for (Id label = 0; label < labels.size(); ++label) {
        main_names_.push_back(add_name(label, schema.vectorizer.split(labels.name(label))));
        for (const std::string& language : labels.languages()) {
            const std::string& name = labels.name(label, language);
            if (name != labels.name(label)) add_name(label, schema.vectorizer.split(name));
        }
        is_synonym_.resize(name_labels_.size(), false);
        for (const std::string& synonym : labels.synonyms(label)) add_name(label, schema.vectorizer.split(synonym));
        is_synonym_.resize(name_labels_.size(), true);
    }
    weigh_stems(schema.vectorizer);
}

Id NameIndex::add_name(Id label, const Words& words) {
    // A bare number is a code, and the same number in a text is a coincidence.
    bool has_letters = false;
    for (std::size_t word = 0; word < words.size(); ++word) has_letters |= !is_number(words[word]);
    if (!has_letters) return no_id;

    Ids stems;
    Id node = 0;
    for (std::size_t word = 0; word < std::min(words.size(), most_name_words); ++word) {
        stems.push_back(stems_.add(stem_of(words[word])));
        const auto [next, is_new] = branches_.emplace(branch(node, stems.back()), names_ending_at_.size());
        if (is_new) names_ending_at_.emplace_back();
        node = next->second;
    }
    const auto name = static_cast<Id>(name_labels_.size());
    names_ending_at_[node].push_back(name);
    name_stems_.push_back(stems);
    name_labels_.push_back(label);
    return name;
}

void NameIndex::weigh_stems(const Vectorizer& vectorizer) {
    const Vocabulary& vocabulary = vectorizer.blocks().front().vocabulary;
    std::vector<std::uint32_t> holders(stems_.size());
    for (Id term = 0; term < vocabulary.terms.size(); ++term) {
        const Id stem = stem_number(vocabulary.terms[term]);
        if (stem != no_id) holders[stem] = std::max(vocabulary.document_counts[term], holders[stem]);
    }
    for (Id stem = 0; stem < stems_.size(); ++stem) {
        const double odds = (vectorizer.documents() + 1.0) / (std::min(holders[stem], vectorizer.documents()) + 1.0);
        rarities_.push_back(static_cast<float>(0.1 + std::log(odds)));
        root_of_stem_.push_back(roots_.add(root_of(stems_[stem])));
        Ids pieces;
        for_each_piece(stems_[stem], piece_letters_, [&](std::string_view piece) {
            if (!piece.ends_with('>')) pieces.push_back(pieces_.add(piece));
        });
        pieces_of_stem_.push_back(pieces);
    }
}

Id NameIndex::stem_number(std::string_view word) const { return stems_.find(stem_of(word)); }

std::vector<Mention> NameIndex::mentions(const Words& words) const {
    Ids stems(words.size());
    for (std::size_t word = 0; word < words.size(); ++word) stems[word] = stem_number(words[word]);
    return mentions(stems);
}

std::vector<Mention> NameIndex::mentions(IdSpan stems) const {
    std::vector<Mention> found;
    std::size_t covered_to = 0;
    for (std::size_t first = 0; first < stems.size(); ++first) {
        const std::size_t from = found.size();
        std::size_t longest_end = 0;
        Id node = 0;
        for (std::size_t word = first; word < stems.size() && stems[word] != no_id; ++word) {
            const auto next = branches_.find(branch(node, stems[word]));
            if (next == branches_.end()) break;
            node = next->second;
            for (const Id name : names_ending_at_[node]) {
                found.push_back({name, static_cast<std::uint32_t>(first), false});
                longest_end = word + 1;
            }
        }
        for (Mention& mention : std::span(found).subspan(from)) {
            const std::size_t end = first + name_stems_[mention.name].size();
            mention.nested = end < longest_end || end <= covered_to;
        }
        covered_to = std::max(covered_to, longest_end);
    }
    return found;
}

std::vector<float> NameIndex::pieces_found(const Words& words) const {
    if (piece_letters_ == 0) return {};
    std::vector<bool> found(pieces_.size());
    for (std::size_t word = 0; word < words.size(); ++word) {
        for_each_piece(words[word], piece_letters_, [&](std::string_view piece) {
            if (const Id known = pieces_.find(piece); known != no_id) found[known] = true;
        });
    }
    std::vector<float> shares(stems_.size());
    for (Id stem = 0; stem < stems_.size(); ++stem) {
        const IdSpan pieces = pieces_of_stem_[stem];
        const auto count = std::ranges::count_if(pieces, [&](Id piece) { return found[piece]; });
        shares[stem] = static_cast<float>(count) / static_cast<float>(std::max<std::size_t>(pieces.size(), 1));
    }
    return shares;
}

std::vector<NameMatch> NameIndex::match(const Words& words) const {
    const std::vector<float> pieces = pieces_found(words);
    std::vector<Sighting> stem_sightings(stems_.size());
    std::vector<Sighting> root_sightings(roots_.size());
    Ids stems(words.size());
    for (std::size_t word = 0; word < words.size(); ++word) {
        const std::string_view stem = stem_of(words[word]);
        stems[word] = stems_.find(stem);
        if (stems[word] != no_id) stem_sightings[stems[word]].add(word);
        const Id root = stems[word] != no_id ? root_of_stem_[stems[word]] : roots_.find(root_of(stem));
        if (root != no_id) root_sightings[root].add(word);
    }
    std::vector<float> repetitions(stems_.size());
    for (Id stem = 0; stem < stems_.size(); ++stem) {
        const std::uint32_t count = stem_sightings[stem].count;
        if (count > 0) repetitions[stem] = static_cast<float>(std::log(1.0 + count));
    }

    std::vector<NameMatch> by_name(name_labels_.size());
    for (const Mention& mention : mentions(stems)) {
        NameMatch& match = by_name[mention.name];
        ++match.mentions;
        match.free_mentions += mention.nested ? 0 : 1;
        match.first_word = std::min(match.first_word, mention.first_word);
    }
    std::vector<NameMatch> by_label(main_names_.size());
    for (Id name = 0; name < by_name.size(); ++name) {
        NameMatch& match = by_name[name];
        match.name = name;
        match.is_synonym = is_synonym_[name];
        for (const Id stem : name_stems_[name]) match.rarity += rarities_[stem];
        for (const Id stem : name_stems_[name]) {
            const Sighting& root = root_sightings[root_of_stem_[stem]];
            if (!pieces.empty()) match.pieces_in_text += rarities_[stem] / match.rarity * pieces[stem] * pieces[stem];
            if (root.count == 0) continue;
            const float share = rarities_[stem] / match.rarity;
            match.share_in_text += stem_sightings[stem].count > 0 ? share : 0;
            match.share_in_title += stem_sightings[stem].in_title ? share : 0;
            match.roots_in_text += share;
            match.roots_in_title += root.in_title ? share : 0;
            match.repetition += share * repetitions[stem];
        }
        NameMatch& best = by_label[name_labels_[name]];
        // The words of a short synonym are often all there by chance, so it must be the stronger match as well.
        const bool is_better =
            match.is_synonym ? match.strength() > best.strength()
                             : match.roots_in_text + match.pieces_in_text > best.roots_in_text + best.pieces_in_text;
        if (best.name == no_id || is_better) best = match;
    }
    return by_label;
}

void NameIndex::share_among_words(Id name, float weight, const Words& words, TermWeights& terms) const {
    const IdSpan stems = name_stems_[name];
    std::vector<std::map<std::string_view, float>> spellings(stems.size());
    std::vector<float> counts(stems.size());
    for (std::size_t word = 0; word < words.size(); ++word) {
        for (std::size_t at = 0; at < stems.size(); ++at) {
            const std::string_view root = roots_[root_of_stem_[stems[at]]];
            if (!words[word].starts_with(root) || root_of(stem_of(words[word])) != root) continue;
            ++spellings[at][words[word]];
            ++counts[at];
        }
    }
    float rarity = 0;
    for (std::size_t at = 0; at < stems.size(); ++at) rarity += counts[at] > 0 ? rarities_[stems[at]] : 0;
    for (std::size_t at = 0; at < stems.size(); ++at) {
        for (const auto& [word, count] : spellings[at])
            terms.push_back({word, weight * rarities_[stems[at]] / rarity * count / counts[at]});
    }
}

}  // namespace pandect
