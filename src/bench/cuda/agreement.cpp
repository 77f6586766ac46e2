#include "bench/cuda/agreement.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>

namespace pandect::cuda {

PreparedTexts::PreparedTexts(std::span<const std::string> texts, const Vectorizer& vectorizer) {
    for (const std::string& text : texts) {
        words.push_back(vectorizer.split(text));
        features.push_back(vectorizer.transform(words.back()));
        counts.push_back(vectorizer.count(words.back()));
    }
}

std::string disagreement(std::vector<ScoredLabel> all, std::span<const ScoredLabel> found, const Wanted& wanted,
                         float tolerance) {
    std::map<Id, float> unmatched;
    for (const auto [label, margin] : found) {
        if (!unmatched.emplace(label, margin).second) return std::format("label {} is listed twice", label);
    }
    const std::size_t least = std::min(wanted.count, all.size());
    if (found.size() < least) return std::format("{} labels are listed, not {}", found.size(), least);

    std::ranges::sort(all, ranks_before);
    // As many as are wanted must be at least as good as any that is left out, so the cut is the last of those.
    float cut = -INFINITY;
    for (std::size_t listed = 0; const auto [label, margin] : all) {
        const auto own = unmatched.find(label);
        if (own == unmatched.end()) continue;
        if (!(std::abs(own->second - margin) <= tolerance * std::max(1.0F, std::abs(margin)))) {
            return std::format("label {} has the margin {}, not {}", label, own->second, margin);
        }
        if (++listed == least) cut = margin;
    }
    for (const auto [label, margin] : all) {
        const float slack = 2 * tolerance * std::max(1.0F, std::abs(margin));
        if (unmatched.erase(label) == 0 && margin - slack > std::min(cut, wanted.margin)) {
            return std::format("label {} is missing, with the margin {}", label, margin);
        }
    }
    return unmatched.empty() ? "" : std::format("label {} should not be reached", unmatched.begin()->first);
}

std::vector<std::string> disagreements(const Model& model, const PreparedTexts& texts, const LabelLists& found,
                                       const Wanted& wanted, const Workers& workers) {
    if (found.size() != texts.words.size())
        return {std::format("{} of {} texts were scored", found.size(), texts.words.size())};
    // A tree's margin near 1 is the square root of a loss near 0, which magnifies the last bit of an exponential.
    const float tolerance = model.method() == "parabel" || model.method() == "bonsai" ? 1e-3F : 1e-4F;
    std::vector<std::string> lines(found.size());
    workers.for_each({}, found.size(), [&](std::size_t text, unsigned) {
        const std::string cause = disagreement(model.scorer().score(texts[text]), found[text], wanted, tolerance);
        if (!cause.empty()) lines[text] = std::format("text {}: {}", text, cause);
    });
    std::erase(lines, "");
    return lines;
}

double objective(const Hyperplane& plane, Id label, const TrainingSet& data, const SolverOptions& options) {
    std::vector<float> weights(data.schema.vectorizer.feature_count());
    for (const auto [feature, weight] : plane.weights) weights[feature] = weight;
    double sum = (squared_norm(plane.weights) + plane.bias * plane.bias) / 2;
    for (const Id row : data.rows) {
        double margin = plane.bias;
        for (const auto [feature, value] : data.features[row]) margin += value * weights[feature];
        const double shortfall =
            std::max(0.0, 1 - (std::ranges::binary_search(data.labels[row], label) ? margin : -margin));
        sum += options.cost * data.importance(row) * (options.loss == Loss::hinge ? shortfall : shortfall * shortfall);
    }
    return sum;
}

}  // namespace pandect::cuda
