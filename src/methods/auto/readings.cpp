#include "methods/auto/readings.h"

#include <algorithm>

namespace pandect {
namespace {

constexpr std::size_t lead_words = 400;
constexpr std::size_t section_words = 600;
constexpr std::size_t most_sections = 6;

/// Enough for a document with many labels, and as many doubtful ones.
std::size_t labels_worth_keeping(std::span<const ScoredLabel> labels) {
    const auto likely = std::ranges::count_if(labels, [](const ScoredLabel& label) { return label.score > -0.3F; });
    return std::max<std::size_t>(40, 2 * static_cast<std::size_t>(likely));
}

}  // namespace

Readings::Readings(const Document& document, const Scorer& first_stage, const Vectorizer& vectorizer,
                   const LabelHistory& history) {
    const auto score = [&](SparseRow features) {
        std::vector<ScoredLabel> labels = first_stage.score({document.words, features});
        std::erase_if(labels, [&](const ScoredLabel& label) { return history[label.label].documents == 0; });
        for (ScoredLabel& label : labels) label.score = std::clamp(label.score, -2.0F, 2.5F);
        return labels;
    };
    const auto spread = [&](std::span<const ScoredLabel> labels) {
        std::vector<float> margins(history.size(), silent_margin);
        for (const auto [label, margin] : labels) margins[label] = margin;
        return margins;
    };
    const std::size_t length = document.words.size();
    const auto read_passage = [&](std::size_t first, std::size_t end) {
        if (first == 0 && end >= length) return body;
        return spread(score(vectorizer.transform_passage(document.words, first, end)));
    };

    best = score(document.features);
    whole = spread(best);
    keep_best(best, labels_worth_keeping(best));

    const Id body_terms = vectorizer.blocks().front().vocabulary.terms.size();
    const auto divide = std::ranges::lower_bound(document.features, body_terms, {}, &Entry::index);
    body = spread(score({document.features.begin(), divide}));
    opening = spread(score({divide, document.features.end()}));
    title = read_passage(0, title_words);
    lead = read_passage(0, lead_words);

    const std::size_t sections = std::clamp<std::size_t>(length / section_words, 1, most_sections);
    best_section.assign(history.size(), -2);
    mean_section.assign(history.size(), 0);
    for (std::size_t section = 0; section < sections; ++section) {
        const std::vector<float> margins = read_passage(length * section / sections, length * (section + 1) / sections);
        for (Id label = 0; label < margins.size(); ++label) {
            best_section[label] = std::max(best_section[label], margins[label]);
            mean_section[label] += margins[label] / static_cast<float>(sections);
        }
    }
}

}  // namespace pandect
