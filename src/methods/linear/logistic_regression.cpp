#include "methods/linear/logistic_regression.h"

#include "methods/linear/pack_weights.h"
#include "solver/lbfgs.h"
#include "solver/log_loss.h"

namespace pandect {
namespace {

/// Labels whose weights lie side by side, which the compiler makes one or two vector operations of.
constexpr std::size_t block_width = 8;
/// The descent holds about twenty copies of them.
constexpr std::uint64_t most_multinomial_weights = 20'000'000;

/// The loss of some neighbouring labels. A point holds blocks of labels, each as [feature, then the bias][label].
class LabelsLoss {
public:
    LabelsLoss(const TrainingSet& data, Id first_label, std::size_t labels, float cost, bool exclusive)
        : data_(data),
          first_label_(first_label),
          labels_(labels),
          blocks_((labels + block_width - 1) / block_width),
          bias_(data.schema.vectorizer.feature_count()),
          cost_(cost),
          exclusive_(exclusive) {}

    double operator()(std::span<const float> point, std::span<float> gradient) const {
        double value = 0;
        std::ranges::copy(point, gradient.begin());
        for (std::size_t block = 0; block < blocks_; ++block)
            std::fill_n(&gradient[place(block, bias_)], block_width, 0);
        for (const float weight : gradient) value += 0.5 * weight * weight;

        std::vector<float> logits(blocks_ * block_width);
        for (const Id row : data_.rows) {
            for (std::size_t block = 0; block < blocks_; ++block) {
                Block sums;
                std::copy_n(&point[place(block, bias_)], block_width, sums.begin());
                for (const Entry entry : data_.features[row])
                    add(sums.data(), entry.value, &point[place(block, entry.index)]);
                std::ranges::copy(sums, &logits[block * block_width]);
            }
            const float cost = cost_ * data_.importance(row);
            value += cost * log_loss(std::span(logits).first(labels_), data_.labels[row], first_label_, exclusive_);
            for (std::size_t block = 0; block < blocks_; ++block) {
                Block errors;
                std::copy_n(&logits[block * block_width], block_width, errors.begin());
                add(&gradient[place(block, bias_)], cost, errors.data());
                for (const Entry entry : data_.features[row]) {
                    add(&gradient[place(block, entry.index)], cost * entry.value, errors.data());
                }
            }
        }
        return value;
    }

    /// Raw counts differ in size by a factor of thousands, and so do the curvatures along their weights.
    std::vector<float> scales() const {
        constexpr float usual_variance = 0.01F;
        std::vector<float> curvatures(std::size_t{bias_} + 1, 1);
        for (const Id row : data_.rows) {
            for (const auto [feature, value] : data_.features[row])
                curvatures[feature] += cost_ * usual_variance * value * value;
            curvatures[bias_] += cost_ * usual_variance;
        }
        std::vector<float> scales(place(blocks_, 0));
        for (std::size_t at = 0; at < scales.size(); ++at)
            scales[at] = 1 / curvatures[at / block_width % curvatures.size()];
        return scales;
    }

    /// A label's log-odds as a margin.
    Hyperplane plane(std::span<const float> point, std::size_t label, float prune) const {
        const auto weight = [&](Id feature) {
            return point[place(label / block_width, feature) + label % block_width];
        };
        Hyperplane plane{.bias = margin_of_log_odds(weight(bias_))};
        for (Id feature = 0; feature < bias_; ++feature) {
            const float scaled = weight(feature) / usual_slope;
            if (scaled != 0 && std::abs(scaled) >= prune) plane.weights.push_back({feature, scaled});
        }
        return plane;
    }

private:
    using Block = std::array<float, block_width>;

    static void add(float* __restrict sums, float factor, const float* __restrict values) {
        for (std::size_t lane = 0; lane < block_width; ++lane) sums[lane] += factor * values[lane];
    }

    std::size_t place(std::size_t block, Id feature) const { return (block * (bias_ + 1) + feature) * block_width; }

    const TrainingSet& data_;
    Id first_label_;
    std::size_t labels_;
    std::size_t blocks_;
    Id bias_;
    float cost_;
    bool exclusive_;
};

/// The objective for each document after each iteration, over all groups. One that has stopped keeps its last value.
std::vector<double> total_losses(std::span<const std::vector<double>> groups, double documents) {
    std::vector<double> total;
    for (const auto& values : groups) total.resize(std::max(total.size(), values.size()));
    for (const auto& values : groups) {
        for (std::size_t at = 0; at < total.size() && !values.empty(); ++at) {
            total[at] += values[std::min(at, values.size() - 1)] / documents;
        }
    }
    return total;
}

}  // namespace

void check_logistic(const CorpusShape& corpus, const Settings& settings) {
    if (LogisticOptions(settings).multinomial) corpus.require_single_label("multinomial logistic");
}

Fitted train_logistic(const TrainingSet& data, const Settings& settings, const Workers& workers) {
    const Id labels = data.schema.labels.trained_count();
    const LogisticOptions options(settings);
    const bool exclusive = options.multinomial;
    if (exclusive) {
        require_weights_at_most(most_multinomial_weights, data.schema.vectorizer.feature_count(), labels,
                                "multinomial logistic");
    }
    // At one cost, these weights are far smaller than an SVM's.
    const float prune = options.prune.value_or(scaled_cut(default_cut(labels) / 20, data));
    const float total_cost = options.cost * static_cast<float>(data.rows.size());

    const std::size_t group_size = exclusive ? labels : block_width;
    std::vector<Hyperplane> planes(labels);
    std::vector<std::vector<double>> losses((labels + group_size - 1) / group_size);
    workers.for_each("Training labels", losses.size(), [&](std::size_t group, unsigned) {
        const auto first = static_cast<Id>(group * group_size);
        const std::size_t count = std::min<std::size_t>(group_size, labels - first);
        const LabelsLoss loss(data, first, count, options.cost, exclusive);
        Descent descent = minimise(loss, loss.scales(), options.tolerance * total_cost, *options.passes);
        for (std::size_t label = 0; label < count; ++label)
            planes[first + label] = loss.plane(descent.point, label, prune);
        losses[group] = std::move(descent.values);
    });
    return pack_planes(std::move(planes), prune, 0, total_losses(losses, total_cost));
}

}  // namespace pandect
