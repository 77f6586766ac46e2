#include "find/ranking/ranking.h"

#include <cmath>
#include <utility>

#include "base/random.h"

namespace pandect {
namespace {

constexpr float meaning_scale = 0.5F / meaning_steps;

struct Lead {
    SparseRow terms;
    const PackedMeaning* meaning;
    float sign;
    float dual = 0;
    float curvature = 0;
};

struct Plane {
    std::vector<float> terms;
    WordVectors::Vector meaning = WordVectors::Vector::Zero();

    float dot(SparseRow row) const {
        // Two sums hide each other's wait.
        std::array<float, 2> sums{};
        std::size_t at = 0;
        for (; at + 1 < row.size(); at += 2) {
            sums[0] += terms[row[at].index] * row[at].value;
            sums[1] += terms[row[at + 1].index] * row[at + 1].value;
        }
        return sums[0] + sums[1] + (at < row.size() ? terms[row[at].index] * row[at].value : 0);
    }
};

/// Nearly all of a pile is irrelevant, so random passages stand for it. They are drawn anew after each verdict, or a
/// relevant one among them would stay at the bottom for good.
Ids draw_background(const PassageIndex& index, const Leads& leads, Random& random) {
    constexpr std::size_t draws = 1000;
    Ids drawn = first_ids(index.size() <= draws ? index.size() : 0);
    while (index.size() > draws && drawn.size() < draws) drawn.push_back(static_cast<Id>(random.below(index.size())));
    std::erase_if(drawn, [&](Id passage) {
        return std::ranges::binary_search(leads.relevant, passage) ||
               std::ranges::binary_search(leads.irrelevant, passage);
    });
    return drawn;
}

/// An SVM with the squared hinge and balanced classes, by dual coordinate descent. The lane solver would spend its time
/// on fifteen idle lanes, and has no dense features.
Plane fit_plane(std::vector<Lead> leads, Id features, Random& random) {
    constexpr float cost = 0.1F;
    constexpr float squared_bias = 2;
    constexpr int passes = 4;
    const auto positives = static_cast<float>(std::ranges::count(leads, 1.0F, &Lead::sign));
    const float balance = std::max((static_cast<float>(leads.size()) - positives) / positives, 1.0F);
    const auto softness = [&](const Lead& lead) { return 0.5F / (lead.sign > 0 ? cost * balance : cost); };
    Plane plane{std::vector<float>(features)};
    float bias = 0;
    for (int pass = 0; pass < passes; ++pass) {
        random.shuffle(leads);
        for (Lead& lead : leads) {
            const WordVectors::Vector meaning = lead.meaning->cast<float>() * meaning_scale;
            if (pass == 0)
                lead.curvature = static_cast<float>(squared_norm(lead.terms)) + meaning.squaredNorm() + squared_bias +
                                 softness(lead);
            const float margin = plane.dot(lead.terms) + plane.meaning.dot(meaning) + bias;
            const float gradient = lead.sign * margin - 1 + lead.dual * softness(lead);
            const float dual = std::max(lead.dual - gradient / lead.curvature, 0.0F);
            const float step = (dual - std::exchange(lead.dual, dual)) * lead.sign;
            if (step == 0) continue;
            for (const auto [feature, value] : lead.terms) plane.terms[feature] += step * value;
            plane.meaning += step * meaning;
            bias += step * squared_bias;
        }
    }
    return plane;
}

std::vector<float> margins_of(const PassageIndex& index, const Plane& plane) {
    // Whole numbers add up the same in any order, which leaves the compiler free to use SIMD.
    const float step = std::max(plane.meaning.cwiseAbs().maxCoeff(), 1e-20F) / 30000;
    const Eigen::Vector<std::int16_t, WordVectors::dimensions> levels = (plane.meaning / step).cast<std::int16_t>();
    std::vector<float> margins(index.size());
    for (Id passage = 0; passage < index.size(); ++passage) {
        const std::int8_t* own = index.meaning(passage).data();
        std::int32_t sum = 0;
        for (int at = 0; index.has_meanings() && at < WordVectors::dimensions; ++at) sum += levels.data()[at] * own[at];
        margins[passage] = plane.dot(index.terms(passage)) + static_cast<float>(sum) * step * meaning_scale;
    }
    return margins;
}

std::vector<float> standardised(std::vector<float> values) {
    double sum = 0;
    double squares = 0;
    for (const double value : values) {
        sum += value;
        squares += value * value;
    }
    const double mean = sum / static_cast<double>(values.size());
    const double spread = std::sqrt(std::max(squares / static_cast<double>(values.size()) - mean * mean, 1e-12));
    for (float& value : values) value = static_cast<float>((value - mean) / spread);
    return values;
}

/// How alike the scores are across the border between two documents, less what chance would give. It is nothing in
/// most piles, and much in a table whose rows are the paragraphs of longer texts.
float continuity_of(const PassageIndex& index, std::span<const float> scores) {
    std::array<std::vector<float>, 2> sides;
    for (Id passage = 1; passage < index.size(); ++passage) {
        if (index.document_of(passage) == index.document_of(passage - 1)) continue;
        sides[0].push_back(scores[passage - 1]);
        sides[1].push_back(scores[passage]);
    }
    if (sides[0].empty()) return 0;
    for (std::vector<float>& side : sides) side = standardised(std::move(side));
    const auto borders = static_cast<double>(sides[0].size());
    double products = 0;
    for (std::size_t at = 0; at < sides[0].size(); ++at) products += sides[0][at] * sides[1][at];
    return static_cast<float>(std::max(products / borders - 3 / std::sqrt(borders), 0.0));
}

/// A clause runs over several passages, so one that stands out lifts those beside it.
std::vector<float> with_neighbours(const PassageIndex& index, std::span<const float> own) {
    constexpr float within_document = 0.22F;
    const float across_documents = std::min(continuity_of(index, own), within_document);
    const auto excess = [&](Id passage) { return std::max(own[passage] - 0.5F, 0.0F); };
    std::vector<float> scores(own.begin(), own.end());
    for (Id next = 1; next < index.size(); ++next) {
        const float share = index.document_of(next) == index.document_of(next - 1) ? within_document : across_documents;
        scores[next] += share * excess(next - 1);
        scores[next - 1] += share * excess(next);
    }
    return scores;
}

}  // namespace

std::vector<float> score_passages(const PassageIndex& index, const Leads& leads) {
    std::vector<Lead> rows;
    rows.reserve(leads.descriptions.size() + leads.relevant.size() + leads.irrelevant.size());
    for (const auto& [terms, meaning] : leads.descriptions) rows.push_back({terms, &meaning, 1});
    const auto add = [&](IdSpan passages, float sign) {
        for (const Id passage : passages) rows.push_back({index.terms(passage), &index.meaning(passage), sign});
    };
    add(leads.relevant, 1);
    std::vector<float> scores(index.size());
    if (!rows.empty() && index.size() > 0) {
        Random random(leads.relevant.size() + leads.irrelevant.size());
        add(leads.irrelevant, -1);
        add(draw_background(index, leads, random), -1);
        scores = standardised(margins_of(index, fit_plane(std::move(rows), index.feature_count(), random)));
    }
    const std::vector<float> ready = standardised({leads.ready_margins.begin(), leads.ready_margins.end()});
    for (std::size_t passage = 0; passage < ready.size(); ++passage) scores[passage] += ready[passage];
    return with_neighbours(index, scores);
}

}  // namespace pandect
