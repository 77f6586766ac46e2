#pragma once

#include <string>

#include "backends/cuda/list_buffer.h"
#include "model/model.h"

namespace pandect::cuda {

/// Texts as the CPU and the device each take them.
struct PreparedTexts {
    PreparedTexts(std::span<const std::string> texts, const Vectorizer& vectorizer);

    Document operator[](std::size_t text) const { return {words[text], features[text]}; }

    std::vector<Words> words;
    std::vector<SparseVector> features;
    std::vector<SparseVector> counts;
};

/// How `found` fails to be the wanted ones of `all`, with their margins, or else nothing. `tolerance` is relative for
/// margins beyond ±1. Labels that lie within it of the cut may fall on either side.
std::string disagreement(std::vector<ScoredLabel> all, std::span<const ScoredLabel> found, const Wanted& wanted,
                         float tolerance);

/// One line for each text on which a device's lists disagree with the model's own scorer.
std::vector<std::string> disagreements(const Model& model, const PreparedTexts& texts, const LabelLists& found,
                                       const Wanted& wanted, const Workers& workers);

/// What the solver minimises for one label.
double objective(const Hyperplane& plane, Id label, const TrainingSet& data, const SolverOptions& options);

}  // namespace pandect::cuda
