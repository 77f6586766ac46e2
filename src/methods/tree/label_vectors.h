#pragma once

#include <cstdint>

#include "methods/method.h"

namespace pandect {

/// What describes a label when labels are clustered: its documents' words, the labels beside it, or both.
enum class Representation : std::uint8_t { inputs, outputs, both };

/// One unit vector for each list of rows in `rows_of`.
SparseRows label_vectors(const TrainingSet& data, const IdLists& rows_of, Representation representation,
                         const Workers& workers);

}  // namespace pandect
