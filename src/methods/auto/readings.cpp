#include "methods/auto/readings.h"

#include <algorithm>

namespace pandect {
namespace {

constexpr std::size_t lead_words = 400;
constexpr std::size_t section_words = 600;
constexpr std::size_t most_sections = 6;

float tempered(float margin) { return std::clamp(margin, -2.0F, 2.5F); }

}  // namespace

Readings::Readings(const Margins& margins, const LabelHistory& history) : whole(history.size(), silent_margin) {
    constexpr std::size_t fewest_kept = 40;
    best.resize(margins.size());
    std::size_t heard = 0;
    std::size_t likely = 0;
    for (const auto [label, margin] : margins) {
        if (history[label].documents == 0) continue;
        best[heard++] = {label, whole[label] = tempered(margin)};
        likely += margin > -0.3F ? 1 : 0;
    }
    best.resize(heard);
    // Enough for a document with many labels, and as many doubtful ones.
    keep_best(best, std::max(fewest_kept, 2 * likely));
}

std::vector<PartMargins> read_parts(const Document& document, IdSpan labels, const Scorer& first_stage,
                                    const Vectorizer& vectorizer, const LabelHistory& history) {
    const Words& words = document.words;
    const Id body_terms = vectorizer.blocks().front().vocabulary.terms.size();
    const auto divide = std::ranges::lower_bound(document.features, body_terms, {}, &Entry::index);
    SparseVector cited;
    std::copy_if(divide, document.features.end(), std::back_inserter(cited),
                 [&](const Entry& feature) { return vectorizer.is_a_citation(feature.index); });
    enum Part : std::uint8_t { body, opening, citations };
    std::vector<Document> parts{
        {words, {document.features.begin(), divide}}, {words, {divide, document.features.end()}}, {words, cited}};

    std::vector<SparseVector> passages;
    const auto add_passage = [&](std::size_t first, std::size_t end) -> std::size_t {
        if (first == 0 && end >= words.size()) return body;
        parts.push_back({words, passages.emplace_back(vectorizer.transform_passage(words, first, end))});
        return parts.size() - 1;
    };
    const std::size_t title = add_passage(0, title_words);
    const std::size_t lead = add_passage(0, lead_words);
    std::vector<std::size_t> sections(std::clamp<std::size_t>(words.size() / section_words, 1, most_sections));
    for (std::size_t at = 0; at < sections.size(); ++at)
        sections[at] = add_passage(words.size() * at / sections.size(), words.size() * (at + 1) / sections.size());

    const std::vector<float> scored = first_stage.score_labels(parts, labels, silent_margin);
    std::vector<PartMargins> margins(labels.size());
    for (std::size_t at = 0; at < labels.size(); ++at) {
        if (history[labels[at]].documents == 0) continue;
        const auto of = [&](std::size_t part) { return tempered(scored[part * labels.size() + at]); };
        PartMargins& own = margins[at] = {of(body), of(opening), of(citations), of(title), of(lead), -2, 0};
        for (const std::size_t section : sections) {
            own.best_section = std::max(own.best_section, of(section));
            own.mean_section += of(section) / static_cast<float>(sections.size());
        }
    }
    return margins;
}

}  // namespace pandect
