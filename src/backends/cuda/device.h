#pragma once

#include <string>
#include <variant>

#include "backends/cuda/kernels/collect_weights.h"
#include "backends/cuda/kernels/expand_beam.h"
#include "backends/cuda/kernels/score_linear.h"
#include "backends/cuda/kernels/select_best.h"
#include "backends/cuda/kernels/weigh_terms.h"

namespace pandect::cuda {

using Kernel = std::variant<WeighTerms, ScoreLinear, ExpandBeam, ListReached, SelectBest, TrainPass, CollectWeights>;

/// All that the rest of this folder asks of a GPU. Calls take effect in order, and throw an Error if they fail.
/// For one thread at a time.
class Device {
public:
    virtual ~Device() = default;

    virtual std::string name() const = 0;
    virtual std::size_t free_bytes() const = 0;

    virtual void* allocate(std::size_t bytes) = 0;
    virtual void release(void* memory) noexcept = 0;
    /// Host memory that is quick to upload from. It lasts until the next call.
    virtual void* staging(std::size_t bytes) = 0;

    /// These two return once the host's memory has been read or written.
    virtual void upload(void* to, const void* from, std::size_t bytes) = 0;
    virtual void download(void* to, const void* from, std::size_t bytes) = 0;
    virtual void clear(void* memory, std::size_t bytes) = 0;

    /// There must be at least one block.
    virtual void launch(const Kernel& kernel, std::size_t blocks) = 0;
    virtual void wait() = 0;
};

inline std::size_t divide_up(std::size_t count, std::size_t divisor) { return (count + divisor - 1) / divisor; }

}  // namespace pandect::cuda
