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
    // The parts are scored as one batch: the whole, its two blocks, and each passage that is not all of the body.
    const Id body_terms = vectorizer.blocks().front().vocabulary.terms.size();
    const auto divide = std::ranges::lower_bound(document.features, body_terms, {}, &Entry::index);
    std::vector<Document> parts{document,
                                {document.words, {document.features.begin(), divide}},
                                {document.words, {divide, document.features.end()}}};
    constexpr std::size_t body_part = 1;
    const std::size_t length = document.words.size();
    std::vector<SparseVector> passages;
    const auto add_passage = [&](std::size_t first, std::size_t end) {
        if (first == 0 && end >= length) return body_part;
        parts.push_back(
            {document.words, passages.emplace_back(vectorizer.transform_passage(document.words, first, end))});
        return parts.size() - 1;
    };
    SparseVector cited;
    std::copy_if(divide, document.features.end(), std::back_inserter(cited),
                 [&](const Entry& feature) { return is_citation(vectorizer.term(feature.index)); });
    const std::size_t cited_part = parts.size();
    parts.push_back({document.words, cited});
    const std::size_t title_part = add_passage(0, title_words);
    const std::size_t lead_part = add_passage(0, lead_words);
    const std::size_t sections = std::clamp<std::size_t>(length / section_words, 1, most_sections);
    std::vector<std::size_t> section_parts(sections);
    for (std::size_t section = 0; section < sections; ++section) {
        section_parts[section] = add_passage(length * section / sections, length * (section + 1) / sections);
    }

    std::vector<Margins> scored = first_stage.score_batch(parts, {});
    for (Margins& labels : scored) {
        std::erase_if(labels, [&](const ScoredLabel& label) { return history[label.label].documents == 0; });
        for (ScoredLabel& label : labels) label.score = std::clamp(label.score, -2.0F, 2.5F);
    }
    const auto spread = [&](std::size_t index) {
        std::vector<float> margins(history.size(), silent_margin);
        for (const auto [label, margin] : scored[index]) margins[label] = margin;
        return margins;
    };
    whole = spread(0);
    body = spread(body_part);
    opening = spread(2);
    citations = spread(cited_part);
    title = spread(title_part);
    lead = spread(lead_part);
    best = std::move(scored[0]);
    keep_best(best, labels_worth_keeping(best));

    best_section.assign(history.size(), -2);
    mean_section.assign(history.size(), 0);
    for (const std::size_t section : section_parts) {
        const std::vector<float> margins = spread(section);
        for (Id label = 0; label < margins.size(); ++label) {
            best_section[label] = std::max(best_section[label], margins[label]);
            mean_section[label] += margins[label] / static_cast<float>(sections);
        }
    }
}

}  // namespace pandect
