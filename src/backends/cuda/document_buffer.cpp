#include "backends/cuda/document_buffer.h"

#include <algorithm>

namespace pandect::cuda {
namespace {

std::vector<FeatureRange> ranges_of(const Vectorizer& vectorizer) {
    std::vector<FeatureRange> ranges;
    for (Id end = 0; const FeatureBlock& block : vectorizer.blocks()) {
        end += block.vocabulary.terms.size();
        ranges.push_back({end, block.weight});
    }
    return ranges;
}

}  // namespace

DocumentBuffer::DocumentBuffer(Device& device, const Vectorizer& vectorizer)
    : device_(device),
      idf_(device, vectorizer.idf()),
      ranges_(device, ranges_of(vectorizer)),
      kernel_{.weighting = vectorizer.weighting(),
              .idf = idf_.data(),
              .ranges = ranges_.data(),
              .range_count = static_cast<Id>(vectorizer.blocks().size())} {}

void DocumentBuffer::upload(std::span<const SparseVector> counts) {
    Ids starts{0};
    for (const SparseVector& row : counts) starts.push_back(starts.back() + static_cast<Id>(row.size()));
    const Id entries = starts.back();
    auto* staged = static_cast<Entry*>(device_.staging(entries * sizeof(Entry)));
    for (std::size_t row = 0; row < counts.size(); ++row) std::ranges::copy(counts[row], staged + starts[row]);

    kernel_.counts = counts_.upload({staged, entries});
    kernel_.documents = {.count = static_cast<Id>(counts.size()),
                         .entries = entries,
                         .starts = starts_.upload(starts),
                         .features = features_.make_room(entries),
                         .values = values_.make_room(entries),
                         .amounts = amounts_.make_room(entries),
                         .units = units_.make_room(counts.size())};
}

Documents DocumentBuffer::weigh() {
    device_.launch(kernel_, kernel_.documents.count);
    return kernel_.documents;
}

}  // namespace pandect::cuda
