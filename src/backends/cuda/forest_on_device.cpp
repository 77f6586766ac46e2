#include <algorithm>

#include "backends/cuda/device_scorer.h"
#include "backends/cuda/forest_layout.h"
#include "backends/cuda/list_buffer.h"

namespace pandect::cuda {
namespace {

/// Searches all trees for all documents at once, a level at a time. Nothing comes back to the host in between.
class ForestOnDevice final : public DeviceScorer {
public:
    ForestOnDevice(Device& device, const ForestLayout& layout, Id label_count)
        : device_(device),
          weights_(device, layout.weights),
          nodes_(device, layout.nodes),
          targets_(device, layout.targets),
          roots_(device, layout.roots),
          trees_(static_cast<Id>(layout.roots.size())),
          beam_width_(layout.beam),
          most_children_(layout.most_children),
          most_labels_(static_cast<Id>(std::min<std::size_t>(label_count, layout.most_reached))),
          table_room_(std::min(label_count, 2 * most_labels_)) {}

    Lists score(const Documents& documents) override {
        const Id lists = documents.count * trees_;
        const std::size_t table_slots = std::size_t{documents.count} * table_room_;
        ExpandBeam level{.margins = {weights_.view(), documents},
                         .nodes = nodes_.data(),
                         .targets = targets_.data(),
                         .trees = trees_,
                         .roots = roots_.data(),
                         .beam = {.count = lists, .room = 1},
                         .labels = {table_room_, keys_.zeros(table_slots), sums_.zeros(table_slots)}};
        for (const Id room : most_children_) {
            if (room > 0) level.children = children_.make_empty(lists, room);
            device_.launch(level, std::size_t{lists} * level.beam.room);
            if (room > 0) level.beam = beam_.select(level.children, beam_width_);
            level.roots = nullptr;
        }
        const Lists reached = reached_.make(documents.count, most_labels_);
        device_.launch(ListReached{level.labels, trees_, reached}, documents.count);
        return reached;
    }

    Id most_labels() const override { return most_labels_; }

    std::size_t bytes_per_document() const override {
        const Id children = std::ranges::max(most_children_);
        const std::size_t search =
            ListBuffer::bytes_per_list(children) + ListBuffer::bytes_per_list(std::min(children, beam_width_));
        return trees_ * search + table_room_ * (sizeof(Id) + sizeof(double)) + ListBuffer::bytes_per_list(most_labels_);
    }

private:
    Device& device_;
    TiledWeights weights_;
    Buffer<TiledNode> nodes_;
    Buffer<Id> targets_;
    Buffer<Id> roots_;
    Id trees_;
    Id beam_width_;
    Ids most_children_;
    Id most_labels_;
    Id table_room_;  ///< The table is half empty, or else has a slot for each label.
    ListBuffer beam_{device_};
    ListBuffer children_{device_};
    ListBuffer reached_{device_};
    Buffer<Id> keys_{device_};
    Buffer<double> sums_{device_};
};

}  // namespace

std::unique_ptr<DeviceScorer> upload_label_trees(Device& device, ByteView scorer, Id feature_count, Id label_count) {
    return std::make_unique<ForestOnDevice>(device, ForestLayout(scorer, feature_count), label_count);
}

}  // namespace pandect::cuda
