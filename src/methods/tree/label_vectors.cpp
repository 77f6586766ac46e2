#include "methods/tree/label_vectors.h"

namespace pandect {
namespace {

/// Most entries of a label's mean document are smaller than this. They cost k-means its time and hardly move a cosine.
constexpr float negligible = 0.01F;

}  // namespace

SparseRows label_vectors(const TrainingSet& data, const IdLists& rows_of, Representation representation,
                         const Workers& workers) {
    const Id first_output = data.schema.vectorizer.feature_count();
    std::vector<SparseVector> vectors(rows_of.size());
    std::vector<SparseSum> sums(workers.threads);
    workers.for_each("Describing labels", rows_of.size(), [&](std::size_t label, unsigned worker) {
        SparseSum& sum = sums[worker];
        SparseVector& vector = vectors[label];
        if (representation != Representation::outputs) {
            for (const Id row : rows_of[label]) {
                for (const Entry& entry : data.features[row]) sum.add(entry.index, entry.value);
            }
            vector = sum.take();
            set_norm(vector, 1);
            std::erase_if(vector, [](const Entry& entry) { return entry.value < negligible; });
            set_norm(vector, 1);
        }
        if (representation != Representation::inputs) {
            for (const Id row : rows_of[label]) {
                for (const Id other : data.labels[row]) sum.add(first_output + other, 1);
            }
            SparseVector outputs = sum.take();
            set_norm(outputs, 1);
            vector.insert(vector.end(), outputs.begin(), outputs.end());
            set_norm(vector, 1);
        }
    });
    return flatten(vectors);
}

}  // namespace pandect
