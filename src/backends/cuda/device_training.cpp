#include "backends/cuda/device_training.h"

#include <algorithm>
#include <numeric>

#include "backends/cuda/buffer.h"

namespace pandect::cuda {
namespace {

std::vector<TrainingRow> training_rows(const TrainingSet& data, const SolverOptions& options) {
    std::vector<TrainingRow> rows;
    rows.reserve(data.rows.size());
    for (const Id row : data.rows) {
        const SparseRow features = data.features[row];
        rows.push_back({static_cast<std::size_t>(features.data() - data.features.items().data()),
                        static_cast<Id>(features.size()),
                        dual_terms(squared_norm(features), data.importance(row), options)});
    }
    return rows;
}

class WaveTrainer {
public:
    WaveTrainer(Device& device, const TrainingSet& data, const SolverOptions& options)
        : device_(device),
          data_(data),
          options_(options),
          features_(data.schema.vectorizer.feature_count()),
          entries_(device, data.features.items()),
          rows_(device, training_rows(data, options)) {}

    std::size_t bytes_per_group() const {
        const std::size_t for_row = lanes * sizeof(float) + sizeof(std::uint32_t) + sizeof(std::uint16_t);
        return sizeof(float) * lanes * features_ + data_.rows.size() * for_row;
    }

    /// Trains the labels from `first_label` on, one for each plane.
    void train(Id first_label, std::span<Hyperplane> planes, Seed seed) {
        const std::size_t groups = divide_up(planes.size(), lanes);
        const std::size_t places = groups * data_.rows.size();
        TrainPass sweep{.entries = entries_.data(),
                        .rows = rows_.data(),
                        .row_count = static_cast<Id>(data_.rows.size()),
                        .feature_count = features_,
                        .labels = static_cast<Id>(planes.size()),
                        .tolerance = options_.tolerance,
                        .positives = positives_.upload(mark_positives(first_label, planes.size())),
                        .next_visits = next_visits_.zeros(places),
                        .alphas = alphas_.zeros(places * lanes),
                        .weights = weights_.zeros(groups * features_ * lanes),
                        .groups = groups_.zeros(groups)};
        // With one order for all groups, a document that one has read is likely in cache for the others.
        Random random(seed);
        Ids order = first_ids(data_.rows.size());
        std::vector<GroupState> states(groups);
        for (; sweep.pass < options_.max_passes && !std::ranges::all_of(states, &GroupState::is_done); ++sweep.pass) {
            random.shuffle(order);
            sweep.order = order_.upload(order);
            device_.launch(sweep, groups);
            states = groups_.download(groups);
        }
        for (std::size_t label = 0; label < planes.size(); ++label)
            planes[label].bias = states[label / lanes].biases[label % lanes];
        collect_weights(planes);
    }

private:
    std::vector<std::uint16_t> mark_positives(Id first_label, std::size_t labels) const {
        const std::size_t rows = data_.rows.size();
        std::vector<std::uint16_t> positives(divide_up(labels, lanes) * rows);
        for (std::size_t row = 0; row < rows; ++row) {
            for (const Id label : data_.labels[data_.rows[row]]) {
                if (label < first_label || label - first_label >= labels) continue;
                positives[(label - first_label) / lanes * rows + row] |= 1U << (label - first_label) % lanes;
            }
        }
        return positives;
    }

    void collect_weights(std::span<Hyperplane> planes) {
        const auto groups = static_cast<Id>(divide_up(planes.size(), lanes));
        const auto slices = static_cast<Id>(divide_up(features_, CollectWeights::slice_features));
        const std::size_t jobs = std::size_t{groups} * lanes * slices;
        const std::size_t blocks = divide_up(jobs, CollectWeights::threads);
        CollectWeights collect{weights_.data(), features_, slices, groups, options_.prune, places_.zeros(jobs + 1)};
        device_.launch(collect, blocks);

        std::vector<std::size_t> starts = places_.download(jobs + 1);
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::size_t{0});
        if (starts.back() == 0) return;
        collect.places = places_.upload(starts);
        collect.kept = kept_.make_room(starts.back());
        device_.launch(collect, blocks);

        const SparseVector kept = kept_.download(starts.back());
        for (std::size_t label = 0; label < planes.size(); ++label) {
            planes[label].weights.assign(kept.data() + starts[label * slices],
                                         kept.data() + starts[(label + 1) * slices]);
        }
    }

    Device& device_;
    const TrainingSet& data_;
    const SolverOptions& options_;
    Id features_;
    Buffer<Entry> entries_;
    Buffer<TrainingRow> rows_;
    Buffer<Id> order_{device_};
    Buffer<std::uint16_t> positives_{device_};
    Buffer<std::uint32_t> next_visits_{device_};
    Buffer<float> alphas_{device_};
    Buffer<float> weights_{device_};
    Buffer<GroupState> groups_{device_};
    Buffer<std::size_t> places_{device_};
    Buffer<Entry> kept_{device_};
};

}  // namespace

std::vector<Hyperplane> train_one_vs_rest(Device& device, const TrainingSet& data, const SolverOptions& options,
                                          Seed seed, std::size_t most_bytes) {
    options.validate();
    WaveTrainer trainer(device, data, options);
    const std::size_t budget = std::min(most_bytes, device.free_bytes() / 2);
    const std::size_t wave = std::max<std::size_t>(budget / trainer.bytes_per_group(), 1) * lanes;
    std::vector<Hyperplane> planes(data.schema.labels.trained_count());
    for (std::size_t first = 0; first < planes.size(); first += wave) {
        trainer.train(static_cast<Id>(first), std::span(planes).subspan(first, std::min(wave, planes.size() - first)),
                      seed);
    }
    return planes;
}

LinearTrainer train_on(std::shared_ptr<Device> device) {
    return [device = std::move(device)](const TrainingSet& data, const SolverOptions& options, Seed seed) {
        return train_one_vs_rest(*device, data, options, seed);
    };
}

}  // namespace pandect::cuda
