#pragma once

#include "model/neural/neural_part.h"

namespace pandect {

/// Opens a graph in native ONNX Runtime, on the CPU, which is loaded the first time. Each run takes one thread, and
/// gives all the outputs one after another. A graph of `pieces` runs once for each window. A graph of `words` runs once
/// on them all, and they must be of one length.
RunWindows open_in_onnx_runtime(ByteView graph);

}  // namespace pandect
