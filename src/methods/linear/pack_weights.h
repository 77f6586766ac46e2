#pragma once

#include <span>

#include "methods/method.h"
#include "weights_generated.h"

namespace pandect {

/// Drops weights under `prune`, and rounds the rest to 8 bits, in steps no finer than that cut makes worthwhile.
flatbuffers::Offset<stored::Weights> pack_weights(flatbuffers::FlatBufferBuilder& builder,
                                                  std::span<const Hyperplane> planes, float prune);

/// A cut meant for documents of about unit length, scaled to these ones: raw counts give far smaller weights.
float scaled_cut(float cut, const TrainingSet& data);

}  // namespace pandect
