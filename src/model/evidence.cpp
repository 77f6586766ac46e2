#include "model/evidence.h"

#include <algorithm>
#include <cmath>

namespace pandect {
namespace {

constexpr std::size_t most_against = 5;

}  // namespace

EvidenceFinder::EvidenceFinder(std::string_view utf8, const Words& words, const Vectorizer& vectorizer) : utf8_(utf8) {
    const Vocabulary& vocabulary = vectorizer.blocks().front().vocabulary;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const Id word = distinct_.add(words[at]);
        if (word == places_.size()) {
            const Id term = vocabulary.terms.find(words[at]);
            const double holders =
                term == no_id ? 0 : std::min(vocabulary.document_counts[term], vectorizer.documents());
            rarities_.push_back(static_cast<float>(std::log((vectorizer.documents() + 2.0) / (holders + 1))));
            places_.emplace_back();
        }
        if (places_[word].size() < most_evidence_places) places_[word].push_back(words.source(at));
    }
}

std::vector<Evidence> EvidenceFinder::strongest(std::span<const TermWeight> terms, float scale) const {
    std::vector<float> weights(distinct_.size());
    for (const auto& [term, weight] : terms) {
        // The rarer word of a phrase gets more of its weight, so that "of" is not blamed for "of fuel".
        float total_rarity = 0;
        for_each_word(term, [&](std::string_view word) { total_rarity += rarities_[distinct_.find(word)]; });
        for_each_word(term, [&](std::string_view word) {
            const Id id = distinct_.find(word);
            weights[id] += weight * scale * rarities_[id] / total_rarity;
        });
    }

    std::vector<Evidence> evidence;
    for (const auto& [sign, most] : {std::pair(1.0F, most_evidence_words), std::pair(-1.0F, most_against)}) {
        std::vector<ScoredLabel> side;
        for (Id word = 0; word < weights.size(); ++word) {
            if (weights[word] * sign > 0) side.push_back({word, weights[word] * sign});
        }
        keep_best(side, most);
        for (const ScoredLabel& ranked : side) {
            const std::vector<ByteRange>& places = places_[ranked.label];
            evidence.push_back({std::string(utf8_.substr(places[0].begin, places[0].end - places[0].begin)),
                                weights[ranked.label], places});
        }
    }
    return evidence;
}

}  // namespace pandect
