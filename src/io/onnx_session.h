#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/bytes.h"
#include "base/sparse.h"

namespace pandect {

/// A graph in native ONNX Runtime, on the CPU. Safe to use from several threads at once; each run takes one.
class OnnxSession {
public:
    explicit OnnxSession(ByteView graph);

    /// All the outputs, one after another. A graph of `pieces` runs once for each window. A graph of `words` runs once
    /// on them all, and they must be of one length.
    std::vector<float> run(std::span<const Ids> windows) const;

private:
    struct Runtime;
    std::shared_ptr<Runtime> runtime_;
};

}  // namespace pandect
