#include "methods/suitability.h"

#include <string>

#include "base/error.h"

namespace pandect {

void CorpusShape::require_single_label(std::string_view method) const {
    if (single_label) return;
    throw Error(std::string(method) + " chooses one label for a document, and these documents have several; " +
                "auto, svm and the label trees suit them");
}

void CorpusShape::require_labels_at_most(Id most, std::string_view method) const {
    if (labels <= most) return;
    throw Error(std::string(method) + " suits up to " + std::to_string(most) + " labels, and the corpus has " +
                std::to_string(labels) + "; auto, svm and the label trees suit any number");
}

void require_weights_at_most(std::uint64_t most, Id features, std::size_t width, std::string_view method) {
    if (std::uint64_t{features} * width <= most) return;
    throw Error(std::string(method) + " has room for " + std::to_string(most / width) +
                " features at this size, and the corpus has " + std::to_string(features) + "; set " +
                option_name("max-terms") + " or raise " + option_name("min-df"));
}

}  // namespace pandect
