// Scores several parts of one document for a few outputs. Their weights are gathered once, into narrow dense rows.
#include <algorithm>

#include "methods/linear/add_rows.h"
#include "methods/linear/weight_matrices.h"

namespace pandect {

std::vector<float> WeightMatrices::margins_of(std::span<const SparseRow> parts, IdSpan outputs) const {
    const Matrix& matrix = matrices_.front();
    // The last column takes the weights of all other outputs, which saves a branch.
    const std::size_t width = padded_width(outputs.size() + 1);
    Ids column_of(padded_width(matrix.outputs), static_cast<Id>(width - 1));
    for (Id column = 0; column < outputs.size(); ++column) column_of[outputs[column]] = column;

    Ids features;
    thread_local Ids own_rows;
    own_rows.resize(std::max<std::size_t>(own_rows.size(), feature_count()));
    const std::span<Id> row_of = own_rows;
    for (const SparseRow part : parts) {
        for (const Entry entry : part) {
            // Whatever an earlier call left there fails this test.
            Id& row = row_of[entry.index];
            if (row < features.size() && features[row] == entry.index) continue;
            row = static_cast<Id>(features.size());
            features.push_back(entry.index);
        }
    }

    std::vector<std::int8_t> table(features.size() * width);
    const Id* const columns = column_of.data();
    for (std::size_t row = 0; row < features.size(); ++row) {
        std::int8_t* const cells = &table[row * width];
        for (const auto [output, value] : postings_of(features[row]))
            cells[columns[output]] = static_cast<std::int8_t>(value);
        const auto [dense, quad] = row_in(matrix, features[row]);
        for (std::size_t column = 0; dense != nullptr && column < outputs.size(); ++column)
            cells[column] = dense[outputs[column]];
        for (std::size_t at = 0; quad != nullptr && at < quad->values.size(); ++at) {
            if (quad->values[at] != 0) cells[columns[quad->outputs[at]]] = quad->values[at];
        }
    }

    std::vector<float> margins;
    margins.reserve(parts.size() * outputs.size());
    std::vector<ScaledRow> rows;
    std::vector<float> sums;
    for (const SparseRow part : parts) {
        rows.resize(part.size());
        for (std::size_t at = 0; at < part.size(); ++at) rows[at] = {&table[row_of[part[at].index] * width], part[at].value};
        sums.assign(width, 0);
        add_rows(rows, sums);
        for (std::size_t column = 0; column < outputs.size(); ++column)
            margins.push_back(sums[column] * steps_[outputs[column]] + biases_[outputs[column]]);
    }
    return margins;
}

}  // namespace pandect
