#include "model/typicality.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "solver/logistic.h"

namespace pandect {
namespace {

/// Of thirty values, the 2nd percentile is the second lowest, so one odd document does not set it.
float percentile(std::vector<float> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[std::min((percent * values.size() + 50) / 100, values.size() - 1)];
}

/// The median of all the documents, or more for a label whose own are stranger.
std::vector<float> usual_by_label(std::span<const HeldOut> documents, float Wording::* strangeness) {
    constexpr std::size_t fewest_for_a_label = 3;
    std::vector<float> all;
    std::map<Id, std::vector<float>> by_label;
    for (const HeldOut& document : documents) {
        all.push_back(document.wording.*strangeness);
        if (document.is_right_first()) by_label[document.best[0].label].push_back(all.back());
    }
    std::vector usual(by_label.empty() ? 1 : by_label.rbegin()->first + 2, percentile(all, 50));
    for (const auto& [label, own] : by_label) {
        // The lower quartile, so that only a label whose documents are nearly all strange excuses a stranger.
        if (own.size() >= fewest_for_a_label) usual[label] = std::max(usual[label], percentile(own, 25));
    }
    return usual;
}

}  // namespace

std::optional<Typicality> Typicality::of(std::span<const HeldOut> documents, bool has_odds) {
    constexpr std::size_t percent_refused = 2;
    // Odds weigh the labels only against each other, so one of them leads even in a stranger's few words.
    const float longest_short_text = has_odds ? 400 : 100;
    // Very uniform documents hardly differ, and the next one must not be refused for a trifle.
    constexpr float least_room = 0.4F;
    constexpr float least_spread = 0.3F;
    // The worst of a few documents say little, so the limit starts this far below the usual fit and moves towards them.
    constexpr float usual_room = 0.75F;
    constexpr float documents_for_equal_trust = 100;

    if (std::ranges::all_of(documents, [](const HeldOut& one) { return one.best.empty(); })) return std::nullopt;
    Typicality typical{usual_by_label(documents, &Wording::least_strangeness),
                       usual_by_label(documents, &Wording::mean_strangeness)};
    std::vector<float> lengths;
    lengths.reserve(documents.size());
    for (const HeldOut& document : documents) lengths.push_back(static_cast<float>(document.wording.words));
    typical.short_words = std::clamp(percentile(lengths, 10) / 3, 1.0F, longest_short_text);

    std::vector<float> fits;
    for (const HeldOut& document : documents) {
        if (!document.best.empty()) fits.push_back(typical.fit(document.best[0], document.wording));
    }
    typical.usual_fit = percentile(fits, 50);
    typical.spread = std::max(percentile(fits, 97) - typical.usual_fit, least_spread);
    const float trust = static_cast<float>(fits.size()) / (static_cast<float>(fits.size()) + documents_for_equal_trust);
    const float limit = std::lerp(typical.usual_fit - usual_room, percentile(fits, percent_refused), trust);
    // A fit above zero speaks for the label, however much better the model's own documents do.
    typical.least_fit = std::min({limit, typical.usual_fit - least_room, 0.0F});
    return typical;
}

std::optional<Typicality> Typicality::of_long_texts(std::span<const HeldOut> documents, float threshold_margin) {
    constexpr std::size_t percent_usual = 90;
    constexpr float room = 0.7F;
    std::vector<float> least;
    std::vector<float> mean;
    for (const HeldOut& document : documents) {
        if (document.wording.words == 0) continue;
        least.push_back(document.wording.least_strangeness);
        mean.push_back(document.wording.mean_strangeness);
    }
    if (least.empty()) return std::nullopt;
    return Typicality{.usual_least_strangeness = {percentile(least, percent_usual)},
                      .usual_mean_strangeness = {percentile(mean, percent_usual)},
                      .least_fit = threshold_margin - room,
                      .is_for_long_texts = true};
}

float Typicality::fit(ScoredLabel best, const Wording& wording) const {
    constexpr float margin_per_strangeness = 6;
    constexpr float margin_per_log_shortness = 0.15F;
    // A few words are too little to judge by their wording.
    const float enough_words = is_for_long_texts ? 1500 : 18;
    const float trust = std::min(static_cast<float>(wording.words) / enough_words, 1.0F);
    const std::size_t label = std::min<std::size_t>(best.label, usual_least_strangeness.size() - 1);
    const float at_best = std::max(wording.least_strangeness - usual_least_strangeness[label], 0.0F);
    const float on_average = std::max(wording.mean_strangeness - usual_mean_strangeness[label], 0.0F);
    const float excess = is_for_long_texts ? at_best + on_average : std::max(at_best, on_average);
    const double shortness = std::max(short_words / std::max(static_cast<double>(wording.words), 1.0), 1.0);
    return best.score - margin_per_strangeness * trust * excess -
           margin_per_log_shortness * static_cast<float>(std::log(shortness));
}

float Typicality::chance_of_belonging(float text_fit, Id labels) const {
    // By Laplace's rule of succession a usual text's odds are labels + 1 to one. With two or three labels that would
    // take too many texts for strangers. A better fit raises the odds.
    const double usual_odds = std::max(labels + 1.0, 5.0);
    constexpr double log_odds_per_spread = 0.5;
    return static_cast<float>(logistic(std::log(usual_odds) + log_odds_per_spread * (text_fit - usual_fit) / spread));
}

}  // namespace pandect
