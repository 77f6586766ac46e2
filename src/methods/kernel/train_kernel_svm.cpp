#include "base/flat.h"
#include "base/strings.h"
#include "kernel_svm_generated.h"
#include "methods/document_index.h"
#include "methods/duels.h"
#include "methods/kernel/kernel.h"
#include "methods/kernel/kernel_svm.h"
#include "methods/stored_rows.h"
#include "solver/smo.h"

namespace pandect {
namespace {

/// Time and memory grow with the square of the documents.
constexpr std::size_t most_documents = 20000;

float scaled_gamma(const TrainingSet& data) {
    const double features = data.schema.vectorizer.feature_count();
    const double cells = features * static_cast<double>(data.rows.size());
    double mean = 0;
    double mean_square = 0;
    for (const Id row : data.rows) {
        for (const Entry entry : data.features[row]) mean += entry.value / cells;
        mean_square += squared_norm(data.features[row]) / cells;
    }
    const double spread = features * (mean_square - mean * mean);
    return spread > 1e-9 ? static_cast<float>(1 / spread) : 1;
}

/// A label's documents. Their kernels with each other are needed in all of its duels, so they are kept.
struct Side {
    IdSpan rows;
    DocumentIndex index;
    std::vector<std::vector<float>> own_kernels;

    void append_kernels(SparseRow text, const Kernel& kernel, std::vector<float>& kernels) const {
        const double own = squared_norm(text);
        for (Id document = 0; const double product : index.dot_products(text)) {
            kernels.push_back(static_cast<float>(kernel(product, own + index.squared_norm_of(document++))));
        }
    }
};

/// The weights are by row of the corpus.
Hyperplane fight(const Side& first, const Side& second, const TrainingSet& data, const Kernel& kernel,
                 const KernelSvmOptions& options) {
    KernelProblem problem;
    Ids rows;
    for (const Side* side : {&first, &second}) {
        for (std::size_t at = 0; at < side->rows.size(); ++at) {
            rows.push_back(side->rows[at]);
            problem.targets.push_back(side == &first ? 1 : -1);
            problem.ceilings.push_back(options.cost * data.importance(rows.back()));
            problem.diagonal.push_back(side->own_kernels[at][at]);
        }
    }
    std::vector<std::vector<float>> known(rows.size());
    problem.kernel_row = [&](std::size_t at) -> std::span<const float> {
        std::vector<float>& kernels = known[at];
        if (!kernels.empty()) return kernels;
        kernels.reserve(rows.size());
        if (at < first.rows.size()) {
            kernels = first.own_kernels[at];
            second.append_kernels(data.features[rows[at]], kernel, kernels);
        } else {
            first.append_kernels(data.features[rows[at]], kernel, kernels);
            std::ranges::copy(second.own_kernels[at - first.rows.size()], std::back_inserter(kernels));
        }
        return kernels;
    };

    const KernelMachine machine = solve_smo(problem, options.tolerance, *options.passes * rows.size());
    Hyperplane plane{.bias = bounded_margin(machine.bias)};
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (machine.coefficients[at] != 0)
            plane.weights.push_back({rows[at], static_cast<float>(machine.coefficients[at])});
    }
    std::ranges::sort(plane.weights, {}, &Entry::index);
    return plane;
}

Bytes pack(std::vector<Hyperplane> machines, const Kernel& kernel, const TrainingSet& data) {
    Ids supports;
    for (const Hyperplane& machine : machines) {
        for (const Entry weight : machine.weights) supports.push_back(weight.index);
    }
    sort_unique(supports);
    SparseRows coefficients;
    std::vector<float> biases;
    for (Hyperplane& machine : machines) {
        for (Entry& weight : machine.weights) {
            weight.index = static_cast<Id>(std::ranges::lower_bound(supports, weight.index) - supports.begin());
        }
        coefficients.push_back(machine.weights);
        biases.push_back(machine.bias);
    }
    flatbuffers::FlatBufferBuilder builder;
    const auto postings =
        pack_rows(builder, transpose(data.features, supports, data.schema.vectorizer.feature_count()));
    const auto packed = pack_rows(builder, coefficients);
    return finish_buffer(
        builder, stored::CreateKernelSvmDirect(builder, static_cast<std::uint8_t>(kernel.kind),
                                               static_cast<float>(kernel.gamma), kernel.degree,
                                               static_cast<float>(kernel.offset), data.schema.labels.trained_count(),
                                               static_cast<Id>(supports.size()), postings, packed, &biases));
}

}  // namespace

void check_kernel_svm(const CorpusShape& corpus, const Settings& /*settings*/) {
    corpus.require_single_label("kernel-svm");
    corpus.require_labels_at_most(most_paired_labels, "kernel-svm");
    if (corpus.documents <= most_documents) return;
    throw Error("kernel-svm compares every document with every other, so it suits up to " +
                std::to_string(most_documents) + ", and the corpus has " + std::to_string(corpus.documents) +
                "; svm suits any number");
}

Fitted train_kernel_svm(const TrainingSet& data, const Settings& settings, const Workers& workers) {
    const KernelSvmOptions options(settings);
    const float gamma =
        options.gamma == "scale" ? scaled_gamma(data) : static_cast<float>(*parse_decimal(options.gamma));
    const Kernel kernel{options.kernel, gamma, options.degree, options.offset};

    const Id labels = data.schema.labels.trained_count();
    const IdLists rows_of = invert(data.labels, data.rows, labels);
    std::vector<Side> sides;
    for (Id label = 0; label < labels; ++label) {
        Side& side = sides.emplace_back(
            Side{rows_of[label], {data.features, rows_of[label], data.schema.vectorizer.feature_count()}});
        side.own_kernels.resize(side.rows.size());
        workers.for_each("Comparing documents", side.rows.size(), [&](std::size_t at, unsigned) {
            side.own_kernels[at].reserve(side.rows.size());
            side.append_kernels(data.features[side.rows[at]], kernel, side.own_kernels[at]);
        });
    }
    const std::vector<Duel> duels = all_duels(labels);
    std::vector<Hyperplane> machines(duels.size());
    workers.for_each("Training pairs", duels.size(), [&](std::size_t at, unsigned) {
        machines[at] = fight(sides[duels[at].first], sides[duels[at].second], data, kernel, options);
    });
    return {pack(std::move(machines), kernel, data)};
}

}  // namespace pandect
