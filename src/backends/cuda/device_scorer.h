#pragma once

#include <memory>

#include "backends/cuda/device.h"
#include "base/bytes.h"

namespace pandect::cuda {

/// A method's scorer for a batch that is on the device.
class DeviceScorer {
public:
    virtual ~DeviceScorer() = default;

    /// Each document's labels and margins, as `Scorer::score` gives them. They last until the next call.
    virtual Lists score(const Documents& documents) = 0;

    /// The room in each of those lists.
    virtual Id most_labels() const = 0;
    virtual std::size_t bytes_per_document() const = 0;
    /// Unless 0, the margins are not for labels but for each pair of this many.
    virtual Id paired_labels() const { return 0; }
};

/// These take a scorer's bytes from a model that `Model` has accepted.
std::unique_ptr<DeviceScorer> upload_linear(Device& device, ByteView scorer, Id feature_count);
std::unique_ptr<DeviceScorer> upload_label_trees(Device& device, ByteView scorer, Id feature_count, Id label_count);

}  // namespace pandect::cuda
