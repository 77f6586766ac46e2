#include "backends/cuda/device_scorer.h"
#include "backends/cuda/tiled_weights.h"
#include "base/flat.h"
#include "weights_generated.h"

namespace pandect::cuda {
namespace {

class LinearOnDevice final : public DeviceScorer {
public:
    LinearOnDevice(Device& device, const TileLayout& layout, Id paired_labels)
        : device_(device),
          weights_(device, layout),
          tiles_(layout.tiles.size()),
          outputs_(static_cast<Id>(layout.biases.size())),
          paired_labels_(paired_labels) {}

    Lists score(const Documents& documents) override {
        const Lists scored{documents.count, outputs_, margins_.make_room(std::size_t{documents.count} * outputs_)};
        device_.launch(ScoreLinear{{weights_.view(), documents}, scored}, tiles_ * documents.count);
        return scored;
    }

    Id most_labels() const override { return outputs_; }
    std::size_t bytes_per_document() const override { return outputs_ * sizeof(float); }
    Id paired_labels() const override { return paired_labels_; }

private:
    Device& device_;
    TiledWeights weights_;
    std::size_t tiles_;
    Id outputs_;
    Id paired_labels_;
    Buffer<float> margins_{device_};
};

}  // namespace

std::unique_ptr<DeviceScorer> upload_linear(Device& device, ByteView scorer, Id feature_count) {
    const auto& packed = verified_root<stored::Weights>(scorer, "weights");
    TileLayout layout;
    layout.add(packed, feature_count);
    return std::make_unique<LinearOnDevice>(device, layout, packed.paired_labels());
}

}  // namespace pandect::cuda
