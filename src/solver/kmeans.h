#pragma once

#include <cstdint>
#include <vector>

#include "base/random.h"
#include "base/sparse.h"

namespace pandect {

struct KMeansOptions {
    std::uint32_t clusters = 2;
    bool balanced = false;  ///< Cluster sizes differ by at most one.
    std::uint32_t max_rounds = 30;
    float tolerance = 1e-4F;  ///< Stop when a round lifts the mean cosine by less.
};

/// Spherical k-means over the `members` of `vectors`, which have unit length or none.
/// Two or more members always give two or more clusters, none of them empty, even if all vectors are the same.
std::vector<Ids> spherical_kmeans(const SparseRows& vectors, IdSpan members, const KMeansOptions& options, Seed seed);

}  // namespace pandect
