// Joins the words that spoke together into phrases.
#include <algorithm>

#include "model/evidence.h"
#include "text/passages.h"

namespace pandect {

/// Takes one side's evidence out of a text, strongest first. No place is in two pieces of it.
class EvidenceFinder::Phrases {
public:
    /// `word_weights` count for the side where they have its `sign`.
    Phrases(const EvidenceFinder& text, std::span<const float> word_weights, const TermTable& weighed_pairs, float sign)
        : text_(text), weighed_pairs_(weighed_pairs), sign_(sign), left_(text.quotes_by_wording_.size()) {
        for (const Quote& quote : text.quotes_) {
            float& weight = weights_.emplace_back(0);
            for (const Id word : IdSpan(text.distinct_at_).subspan(quote.first, quote.end - quote.first))
                weight += sign * word_weights[word] / static_cast<float>(text.facts_[word].count);
            left_[quote.wording] += weight;
        }
        is_taken_.resize(weights_.size());
    }

    std::vector<Evidence> take(std::size_t most) {
        constexpr float trifle = 1e-6F;
        std::vector<Evidence> evidence;
        while (evidence.size() < most && !left_.empty()) {
            const auto best = std::ranges::max_element(left_);
            if (*best < trifle) break;
            std::vector<Run> runs;
            for (const Id quote : text_.quotes_by_wording_[static_cast<std::size_t>(best - left_.begin())]) {
                if (!is_taken_[quote]) runs.push_back({quote, quote});
            }
            if (runs.empty()) {
                *best = 0;
                continue;
            }
            grow(runs, *best);
            const Evidence found = claim(runs);
            const auto is_weaker = [&](const Evidence& other) { return sign_ * other.weight < sign_ * found.weight; };
            evidence.insert(std::ranges::find_if(evidence, is_weaker), found);
        }
        return evidence;
    }

private:
    /// Of quotes, with both ends.
    struct Run {
        Id first;
        Id last;
    };

    /// Whether the quote and the next stand in one line, with at most two function words between.
    bool adjoins_next(Id quote) const {
        const Quote& left = text_.quotes_[quote];
        const Quote& right = text_.quotes_[quote + 1];
        const std::uint32_t gap = std::min(left.place.end, right.place.begin);
        return right.first - left.end <= 2 && left.end - left.first == 1 && right.end - right.first == 1 &&
               text_at(text_.utf8_, {gap, right.place.begin}).find_first_of("\n\r\t.,;:!?()[]\"/|0123456789") ==
                   std::string_view::npos;
    }

    bool was_weighed_with_next(Id quote) const {
        const Quote& left = text_.quotes_[quote];
        const Quote& right = text_.quotes_[quote + 1];
        if (left.place.end >= right.place.begin) return true;
        for (Id word = left.first; word < right.first; ++word) {
            if (weighed_pairs_.find(text_.words_.phrase(word, 2)) == no_id) return false;
        }
        return true;
    }

    /// The runs that go on alike to one side, if at least half do and the word there has weight of its own.
    std::vector<Run> longer(std::span<const Run> runs, bool rightwards, float least_weight) const {
        std::vector<Run> grown;
        std::vector<std::pair<std::string_view, Id>> additions;
        for (const auto [first, last] : runs) {
            const Id next = rightwards ? last + 1 : first - 1;
            const Id joint = rightwards ? last : next;
            if (next >= weights_.size() || is_taken_[next] || !adjoins_next(joint)) continue;
            const Quote& left = text_.quotes_[joint];
            if (left_[text_.quotes_[next].wording] < least_weight || weights_[next] <= 0) continue;
            if (runs.size() == 1 && !was_weighed_with_next(joint)) continue;
            if (!grown.empty() && grown.back().last >= std::min(first, next)) continue;
            additions.emplace_back(text_.words_.phrase(left.first, text_.quotes_[joint + 1].end - left.first),
                                   static_cast<Id>(grown.size()));
            grown.push_back({std::min(first, next), std::max(last, next)});
        }
        // Whatever fills half of a sorted list stands at its middle, or just before.
        std::ranges::sort(additions);
        std::vector<Run> alike;
        for (const auto& [words, run] : additions) {
            if (words == additions[additions.size() / 2].first) alike.push_back(grown[run]);
        }
        const bool is_usual = 2 * alike.size() >= runs.size() && alike.size() >= std::min<std::size_t>(runs.size(), 2);
        return is_usual ? alike : std::vector<Run>();
    }

    void grow(std::vector<Run>& runs, float weight) const {
        constexpr Id most_quotes = 4;
        constexpr float least_share = 0.1F;
        while (runs[0].last - runs[0].first + 1 < most_quotes) {
            std::vector<Run> right = longer(runs, true, least_share * weight);
            std::vector<Run> left = longer(runs, false, least_share * weight);
            if (right.empty() && left.empty()) return;
            runs = std::move(right.size() >= left.size() ? right : left);
        }
    }

    Evidence claim(std::span<const Run> runs) {
        Evidence evidence{.weight = 0};
        for (const auto [first, last] : runs) {
            for (Id quote = first; quote <= last; ++quote) {
                is_taken_[quote] = true;
                left_[text_.quotes_[quote].wording] -= weights_[quote];
                evidence.weight += sign_ * weights_[quote];
            }
            if (evidence.places.size() < most_evidence_places)
                evidence.places.push_back({text_.quotes_[first].place.begin, text_.quotes_[last].place.end});
        }
        evidence.text = text_at(text_.utf8_, evidence.places[0]);
        return evidence;
    }

    const EvidenceFinder& text_;
    const TermTable& weighed_pairs_;
    float sign_;
    std::vector<float> weights_;  ///< Of each quote.
    std::vector<bool> is_taken_;
    std::vector<float> left_;  ///< The weight of each wording's quotes that are not taken.
};

std::vector<Evidence> EvidenceFinder::strongest(std::span<const TermWeight> terms, float scale) const {
    constexpr std::size_t most_against = 5;
    const std::vector<float> weights = weigh_words(terms, scale);
    std::vector<Evidence> evidence;
    for (const auto& [sign, most] : {std::pair(1.0F, most_evidence_words), std::pair(-1.0F, most_against)}) {
        TermTable pairs;
        for (const auto& [term, weight] : terms) {
            if (sign * weight > 0 && term.find(' ') != term.npos) pairs.add(term);
        }
        std::ranges::move(Phrases(*this, weights, pairs, sign).take(most), std::back_inserter(evidence));
    }
    return evidence;
}

}  // namespace pandect
