#include "model/passages/passage_margins.h"

#include <cmath>

#include "base/interruption.h"

namespace pandect {

std::vector<float> margin_row(const Scorer& scorer, const Document& passage) {
    const Margins margins = scorer.score(passage);
    std::vector<float> row(margins.size());
    for (const auto [label, margin] : margins) row.at(label) = margin;
    return row;
}

MarginRows with_neighbours_lift(const MarginRows& own) {
    constexpr float share = 0.15F;
    MarginRows lifted = own;
    for (std::size_t next = 1; next < own.size(); ++next) {
        for (std::size_t label = 0; label < own[next].size(); ++label) {
            lifted[next][label] += share * std::max(own[next - 1][label] + 1, 0.0F);
            lifted[next - 1][label] += share * std::max(own[next][label] + 1, 0.0F);
        }
    }
    return lifted;
}

Margins pooled_margins(const MarginRows& passages) {
    constexpr double softness = 0.1;
    Margins pooled;
    std::vector<float> column(passages.size());
    const auto best = std::span(column).first(std::min<std::size_t>(3, column.size()));
    for (Id label = 0; !passages.empty() && label < passages[0].size(); ++label) {
        std::ranges::transform(passages, column.begin(), [&](const std::vector<float>& row) { return row[label]; });
        std::ranges::partial_sort(column, column.begin() + std::ssize(best), std::greater{});
        double sum = 0;
        for (const float margin : best) sum += std::exp((margin - best[0]) / softness);
        pooled.push_back({label, best[0] + static_cast<float>(softness * std::log(sum))});
    }
    return pooled;
}

PassageMargins::PassageMargins(std::string_view utf8, const Vectorizer& vectorizer, const Scorer& scorer)
    : passages(split_passages(utf8)) {
    for (const Passage& passage : passages) {
        allow_interruption();
        const Words words = vectorizer.split(text_at(utf8, passage.place));
        margins.push_back(margin_row(scorer, {words, scorer.features_of(words, vectorizer)}));
    }
    margins = with_neighbours_lift(margins);
}

}  // namespace pandect
