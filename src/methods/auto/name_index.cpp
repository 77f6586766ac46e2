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

}  // namespace

NameIndex::NameIndex(const Schema& schema) : terms_(schema.vectorizer.blocks().front().vocabulary.terms) {
    const LabelTable& labels = schema.labels;
    std::vector<bool> is_synonym;
    for (Id label = 0; label < labels.size(); ++label) {
        main_names_.push_back(add_name(label, schema.vectorizer.split(labels.name(label))));
        for (const std::string& language : labels.languages()) {
            const std::string& name = labels.name(label, language);
            if (name != labels.name(label)) add_name(label, schema.vectorizer.split(name));
        }
        is_synonym.resize(name_labels_.size(), false);
        for (const std::string& synonym : labels.synonyms(label)) add_name(label, schema.vectorizer.split(synonym));
        is_synonym.resize(name_labels_.size(), true);
        first_names_.push_back(static_cast<Id>(name_labels_.size()));
    }
    weigh_stems(schema.vectorizer);
    list_names(is_synonym);
}

Id NameIndex::add_name(Id label, const Words& words) {
    // A bare number is a code, and the same number in a text is a coincidence.
    bool has_letters = false;
    for (std::size_t word = 0; word < words.size(); ++word) has_letters |= !is_number(words[word]);
    if (!has_letters) return no_id;

    Ids stems;
    for (std::size_t word = 0; word < std::min(words.size(), most_name_words); ++word)
        stems.push_back(stems_.add(stem_of(words[word])));
    name_stems_.push_back(stems);
    name_labels_.push_back(label);
    return static_cast<Id>(name_labels_.size() - 1);
}

void NameIndex::weigh_stems(const Vectorizer& vectorizer) {
    const FeatureBlock& block = vectorizer.blocks().front();
    for (Id stem = 0; stem < stems_.size(); ++stem) {
        root_of_stem_.push_back(roots_.add(root_of(stems_[stem])));
        Ids pieces;
        for_each_piece(stems_[stem], block.window.piece_letters, [&](std::string_view piece) {
            if (!piece.ends_with('>')) pieces.push_back(pieces_.add(piece));
        });
        pieces_of_stem_.push_back(pieces);
    }
    pieces_of_terms_ = PieceTable(terms_, pieces_, block.window.piece_letters);

    std::vector<std::uint32_t> holders(stems_.size());
    kin_of_terms_.reserve(terms_.size());
    for (Id term = 0; term < terms_.size(); ++term) {
        const Id stem = kin_of_terms_.emplace_back(kin_of(terms_[term])).stem;
        if (stem != no_id) holders[stem] = std::max(block.vocabulary.document_counts[term], holders[stem]);
    }
    for (const std::uint32_t count : holders) {
        const double odds = (vectorizer.documents() + 1.0) / (std::min(count, vectorizer.documents()) + 1.0);
        rarities_.push_back(static_cast<float>(0.1 + std::log(odds)));
    }
}

std::size_t NameIndex::opening_bit(Id first, Id second) const {
    const std::uint64_t hash = (std::uint64_t{first} << 32 | second) * 0x9E3779B97F4A7C15;
    return static_cast<std::size_t>(hash >> 32) & (opening_bits_.size() * 64 - 1);
}

void NameIndex::list_names(const std::vector<bool>& is_synonym) {
    SparseRows by_root;
    SparseRows by_stem;
    std::vector<std::vector<std::pair<Id, Id>>> openings(stems_.size());
    opening_bits_.resize(std::bit_ceil(name_stems_.size() / 4 + 1));
    SparseVector shares;
    for (Id name = 0; name < name_stems_.size(); ++name) {
        const IdSpan stems = name_stems_[name];
        float whole = 0;
        for (const Id stem : stems) whole += rarities_[stem];
        const auto first_word = static_cast<Id>(name_words_.size());
        names_.push_back({first_word, first_word + static_cast<Id>(stems.size()), whole, is_synonym[name]});
        shares.clear();
        for (const Id stem : stems) shares.push_back({stem, rarities_[stem] / whole});
        for (const auto [stem, share] : shares) name_words_.push_back({{stem, root_of_stem_[stem]}, share});
        by_stem.push_back(shares);
        for (Entry& share : shares) share.index = root_of_stem_[share.index];
        by_root.push_back(shares);
        const Id second = stems.size() > 1 ? stems[1] : no_id;
        openings[stems[0]].emplace_back(second, name);
        const std::size_t bit = opening_bit(stems[0], second);
        opening_bits_[bit / 64] |= std::uint64_t{1} << (bit % 64);
    }
    const Ids names = first_ids(name_stems_.size());
    names_by_root_ = transpose(by_root, names, roots_.size());
    names_by_stem_ = transpose(by_stem, names, stems_.size());
    for (auto& own : openings) std::ranges::sort(own);
    openings_ = flatten(openings);
}

NameIndex::Kin NameIndex::kin_of(std::string_view word) const {
    const std::string_view stem = stem_of(word);
    const Id root = roots_.find(root_of(stem));
    return {root == no_id ? no_id : stems_.find(stem), root};
}

std::vector<NameIndex::Kin> NameIndex::kin_of(const Words& words) const {
    const IdSpan terms = names_.empty() ? IdSpan() : words.numbers_in(terms_);
    std::vector<Kin> kin(terms.size());
    for (std::size_t word = 0; word < kin.size(); ++word)
        kin[word] = terms[word] == no_id ? kin_of(words[word]) : kin_of_terms_[terms[word]];
    return kin;
}

std::vector<Mention> NameIndex::mentions(const Words& words) const { return mentions(kin_of(words)); }

std::vector<Mention> NameIndex::mentions(std::span<const Kin> words) const {
    const auto stem_at = [&](std::size_t word) { return word < words.size() ? words[word].stem : no_id; };
    const auto may_open = [&](Id first, Id second) {
        const std::size_t bit = opening_bit(first, second);
        return static_cast<std::size_t>(opening_bits_[bit / 64] >> (bit % 64) & 1);
    };
    Ids places(words.size());
    std::size_t count = 0;
    for (Id word = 0; word < words.size(); ++word) {
        places[count] = word;
        count += may_open(words[word].stem, no_id) | may_open(words[word].stem, stem_at(word + 1));
    }

    std::vector<Mention> found;
    found.reserve(count);
    std::size_t covered_to = 0;
    for (const std::size_t first : IdSpan(places).first(count)) {
        if (words[first].stem == no_id) continue;
        const auto openings = openings_[words[first].stem];
        const std::size_t from = found.size();
        std::size_t longest_end = 0;
        const auto try_name = [&](Id name) {
            const IdSpan stems = name_stems_[name];
            const auto here = words.subspan(first, std::min(stems.size(), words.size() - first));
            if (!std::ranges::equal(stems, here, {}, {}, &Kin::stem)) return;
            found.push_back({name, static_cast<std::uint32_t>(first), false});
            longest_end = std::max(longest_end, first + stems.size());
        };
        for (auto alone = openings.rbegin(); alone != openings.rend() && alone->first == no_id; ++alone)
            try_name(alone->second);
        if (const Id second = stem_at(first + 1); second != no_id) {
            auto next = std::ranges::lower_bound(openings, second, {}, &std::pair<Id, Id>::first);
            for (; next != openings.end() && next->first == second; ++next) try_name(next->second);
        }
        for (Mention& mention : std::span(found).subspan(from)) {
            const std::size_t end = first + name_stems_[mention.name].size();
            mention.nested = end < longest_end || end <= covered_to;
        }
        covered_to = std::max(covered_to, longest_end);
    }
    return found;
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
