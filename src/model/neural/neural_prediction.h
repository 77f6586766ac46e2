#pragma once

#include <span>

#include "model/foreign_text.h"
#include "model/model.h"

/// A network answers in two steps, since a browser runs it asynchronously: the caller runs each of `windows_of`,
/// and brings back the outputs, one after another.
namespace pandect {

/// Throws for a sparse model.
const NeuralPart& network_of(const Model& model);

Windows windows_of(const Model& neural, std::string_view utf8);

/// The evidence is the network's attention. Where it has none to show, each label's list is empty.
Prediction classify_neural(const Model& neural, std::string_view utf8, std::span<const float> outputs,
                           const Query& query, Recalibration recalibration = {});

/// Throws unless the network's fusion was fitted with this very model.
void check_fusion(const Model& neural, const Model& sparse);

/// The labels and the evidence are the sparse model's.
Prediction classify_fused(const Model& neural, const Model& sparse, std::string_view utf8,
                          std::span<const float> logits, const Query& query, Recalibration recalibration = {});

}  // namespace pandect
