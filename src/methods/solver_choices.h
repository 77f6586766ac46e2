#pragma once

#include "methods/method.h"

/// The options that several methods share, each struct adding to the one before.
namespace pandect {

struct DescentOptions : MethodOptions {
    using MethodOptions::MethodOptions;

    float cost = number("cost", {1e-6, 1e6}, 1, "C, the cost of a mistake in training");
    float tolerance = number("tolerance", {0, 100}, 0.1, "Stop at this spread of gradients");
    std::optional<std::uint32_t> passes =
        open_whole("passes", {1}, "Or after this many passes; svm takes 6 to 200, by the corpus's size");
};

struct LinearOptions : DescentOptions {
    using DescentOptions::DescentOptions;

    std::optional<float> prune =
        open_number("prune", {0, 100}, "Drop smaller weights; trees take 0.1, and svm up to 0.05, by its labels");
};

struct HingeOptions : LinearOptions {
    using LinearOptions::LinearOptions;

    Loss loss = choice<Loss>("loss", {"squared-hinge", "hinge"}, "What an SVM minimises");
};

}  // namespace pandect
