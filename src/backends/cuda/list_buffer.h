#pragma once

#include "backends/cuda/buffer.h"
#include "methods/method.h"

namespace pandect::cuda {

using LabelLists = std::vector<std::vector<ScoredLabel>>;

/// The memory behind `Lists`, in one piece so that one transfer fetches it.
class ListBuffer {
public:
    explicit ListBuffer(Device& device) : device_(device), words_(device) {}

    static std::size_t bytes_per_list(std::size_t room) { return (2 * room + 1) * sizeof(Id); }

    /// For a kernel to fill, sizes and all.
    Lists make(Id count, Id room);
    Lists make_empty(Id count, Id room);
    /// Fills it with the best `most` of each list.
    Lists select(const Lists& all, std::size_t most);

    LabelLists download() const;

private:
    Device& device_;
    Buffer<Id> words_;
    Lists lists_{};
};

}  // namespace pandect::cuda
