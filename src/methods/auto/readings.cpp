#include "methods/auto/readings.h"

#include <algorithm>

namespace pandect {
namespace {

constexpr std::size_t lead_words = 400;
constexpr std::size_t section_words = 600;
constexpr std::size_t most_sections = 6;

float tempered(float margin) {
    const float raised = margin > -2 ? margin : -2;
    return raised < 2.5F ? raised : 2.5F;
}

std::size_t count_above(std::span<const float> margins, float bar) {
    std::uint32_t count = 0;
    for (const float margin : margins) count += margin > bar ? 1 : 0;
    return count;
}

}  // namespace

Readings::Readings(const Margins& margins, ByteView is_seen) : whole(is_seen.size(), silent_margin) {
    float* const all = whole.data();
    std::size_t end = 0;
    for (const auto [label, margin] : margins) {
        all[label] = margin;
        end = std::max<std::size_t>(end, label + 1);
    }
    const std::span<float> heard(all, end);
    for (std::size_t label = 0; label < end; ++label) {
        const float margin = tempered(all[label]);
        all[label] = is_seen[label] != 0 ? margin : silent_margin;
    }
    // Enough for a document with many labels, and as many doubtful ones.
    constexpr std::size_t fewest_kept = 40;
    const std::size_t wanted = std::max<std::size_t>(fewest_kept, 2 * count_above(heard, -0.3F));

    // Counting is far quicker than sorting, so a bar that few more than those pass is found first.
    float bar = -std::numeric_limits<float>::infinity();
    for (float low = silent_margin, high = -0.3F; high - low > 0.02F;) {
        const float middle = (low + high) / 2;
        if (count_above(heard, middle) >= wanted) {
            bar = low = middle;
        } else {
            high = middle;
        }
    }
    best.reserve(2 * wanted);
    for (const auto [label, margin] : margins) {
        if (margin > bar && is_seen[label] != 0) best.push_back({label, all[label]});
    }
    keep_best(best, wanted);
}

std::vector<PartMargins> read_parts(const Document& document, IdSpan labels, const Scorer& first_stage,
                                    const Vectorizer& vectorizer, ByteView is_seen) {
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
        if (is_seen[labels[at]] == 0) continue;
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
