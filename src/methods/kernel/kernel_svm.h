#pragma once

#include "methods/kernel/kernel.h"
#include "methods/solver_choices.h"

/// An SVM with a kernel for each pair of labels.
namespace pandect {

struct KernelSvmOptions : DescentOptions {
    explicit KernelSvmOptions(const Settings& given)
        : DescentOptions(given, {{"tolerance", "0.001"}, {"passes", "200"}}) {}

    KernelKind kernel = choice<KernelKind>("kernel", {"rbf", "sigmoid", "polynomial"}, "How documents are compared");
    std::string gamma = number_or_word("gamma", {1e-12, 1e6}, {"scale"}, "scale is 1 / (features x their variance)");
    std::uint32_t degree = whole("degree", {1, highest_degree}, 3, "Of the polynomial");
    float offset = number("offset", {-1e6, 1e6}, 0, "Added inside the sigmoid or the polynomial");
};

void check_kernel_svm(const CorpusShape& corpus, const Settings& settings);
Fitted train_kernel_svm(const TrainingSet& data, const Settings& settings, const Workers& workers);
std::unique_ptr<Scorer> load_kernel_svm(ByteView bytes, const Schema& schema);

}  // namespace pandect
