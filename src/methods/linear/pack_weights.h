#pragma once

#include <span>

#include "methods/method.h"
#include "weights_generated.h"

namespace pandect {

/// Drops weights under `prune`, and rounds the rest to 8 bits, in steps no finer than that cut makes worthwhile.
flatbuffers::Offset<stored::Weights> pack_weights(flatbuffers::FlatBufferBuilder& builder,
                                                  std::span<const Hyperplane> planes, float prune,
                                                  Id paired_labels = 0);

/// A linear method's result: the classifiers packed at `prune`.
Fitted pack_planes(std::vector<Hyperplane> planes, float prune, Id paired_labels = 0, std::vector<double> losses = {});

/// The file grows with the classifiers, so the cut does too. A few dozen keep nearly every weight.
float default_cut(Id labels);

/// A cut meant for documents of about unit length, scaled to these ones: raw counts give far smaller weights.
float scaled_cut(float cut, const TrainingSet& data);

}  // namespace pandect
