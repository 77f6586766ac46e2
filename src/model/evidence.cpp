#include "model/evidence.h"

#include <algorithm>
#include <cmath>

#include "text/citations.h"
#include "text/letter_pieces.h"
#include "text/stop_words.h"

namespace pandect {
namespace {

bool is_telling(std::string_view word, double holders, const Vectorizer& vectorizer) {
    if (is_number(word)) return is_citation(word);
    if (vectorizer.weighting() == Weighting::given) return true;
    // In a language with no list, the function words are the short ones that most documents have.
    constexpr std::size_t longest_function_word = 4;
    constexpr double enough_documents = 20;
    const double share = holders / (vectorizer.documents() + enough_documents);
    if (share > 0.6 && count_code_points(word) <= longest_function_word) return false;
    std::string plain;
    for (std::size_t at = 0; at < word.size();) {
        if (const char32_t code = next_code_point(word, at); char_info(code).kind != CharKind::accent)
            append_utf8(plain, code);
    }
    return !is_function_word(plain) && plain != "may" && plain != "will" && plain != "can";
}

}  // namespace

EvidenceFinder::EvidenceFinder(std::string_view utf8, const Words& words, const Vectorizer& vectorizer)
    : utf8_(utf8), words_(words) {
    const FeatureBlock& block = vectorizer.blocks().front();
    for (std::size_t at = 0; at < words.size(); ++at) {
        const Id word = distinct_at_.emplace_back(distinct_.add(words[at]));
        if (word == facts_.size()) {
            const Id term = block.vocabulary.terms.find(words[at]);
            const double holders =
                term == no_id ? 0 : std::min(block.vocabulary.document_counts[term], vectorizer.documents());
            facts_.push_back({static_cast<float>(std::log((vectorizer.documents() + 2.0) / (holders + 1))),
                              is_telling(words[at], holders, vectorizer)});
            for_each_piece(words[at], block.window.piece_letters, [&](std::string_view piece) {
                const Id number = pieces_.add(piece);
                words_with_piece_.resize(pieces_.size());
                words_with_piece_[number].push_back(word);
            });
        }
        ++facts_[word].count;
    }
    find_quotes();
}

void EvidenceFinder::find_quotes() {
    const std::vector<Citation> citations = find_citations(utf8_);
    auto citation = citations.begin();
    TermTable wordings;
    for (Id first = 0, end = 1; first < words_.size(); first = end++) {
        ByteRange place = words_.source(first);
        std::string_view wording = words_[first];
        while (citation != citations.end() && citation->whole.end <= place.begin) ++citation;
        if (citation != citations.end() && citation->whole.begin < place.end) {
            while (end < words_.size() && words_.source(end).begin < citation->whole.end) ++end;
            place = citation->whole;
            wording = citation->term;
        } else if (!facts_[distinct_at_[first]].is_telling) {
            continue;
        }
        quotes_.push_back({first, end, place, wordings.add(wording)});
        quotes_by_wording_.resize(wordings.size());
        quotes_by_wording_[quotes_.back().wording].push_back(static_cast<Id>(quotes_.size() - 1));
    }
}

std::vector<float> EvidenceFinder::weigh_words(std::span<const TermWeight> terms, float scale) const {
    std::vector<float> weights(distinct_.size());
    std::vector<ScoredLabel> shares;
    for (const auto& [term, weight] : terms) {
        shares.clear();
        if (is_piece(term)) {
            for (const Id word : words_with_piece_[pieces_.find(term)])
                shares.push_back({word, static_cast<float>(facts_[word].count)});
        } else {
            // The rarer word of a pair gets more of its weight, so that "of" is not blamed for "of fuel".
            for_each_word(term, [&](std::string_view word) {
                const Id id = distinct_.find(word);
                shares.push_back({id, facts_[id].rarity});
            });
        }
        float total = 0;
        for (const ScoredLabel& share : shares) total += share.score;
        for (const auto [word, share] : shares) weights[word] += weight * scale * share / total;
    }
    return weights;
}

}  // namespace pandect
