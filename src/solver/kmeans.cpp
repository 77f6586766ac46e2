#include "solver/kmeans.h"

#include <Eigen/Core>
#include <algorithm>
#include <limits>
#include <utility>

#include "base/interruption.h"
#include "solver/dense.h"

namespace pandect {
namespace {

using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// For each dimension that the members use, its values by their places among them.
SparseRows by_dimension(const SparseRows& vectors, IdSpan members) {
    SparseRows points;
    Ids local;
    Id dimensions = 0;
    for (const Id member : members) {
        SparseVector row(vectors[member].begin(), vectors[member].end());
        if (!row.empty() && row.back().index >= local.size()) local.resize(row.back().index + 1, no_id);
        for (Entry& entry : row) {
            if (local[entry.index] == no_id) local[entry.index] = dimensions++;
            entry.index = local[entry.index];
        }
        points.push_back(row);
    }
    return transpose(points, first_ids(members.size()), dimensions);
}

/// Of each point with each cluster's sum. It goes a dimension at a time, so the centroids are never held whole.
Matrix cosines(const SparseRows& columns, const Ids& cluster_of, Id clusters) {
    const std::size_t width = padded_width(clusters);
    LargeVector<float> products(cluster_of.size() * width);
    std::vector<float> squares(clusters, std::numeric_limits<float>::min());
    std::vector<float> centroids(width);
    std::vector<std::size_t> last_met(clusters, columns.size());
    Ids met;
    for (std::size_t dimension = 0; dimension < columns.size(); ++dimension) {
        const SparseRow column = columns[dimension];
        for (const auto [point, value] : column) {
            const Id cluster = cluster_of[point];
            if (cluster == no_id) continue;
            if (std::exchange(last_met[cluster], dimension) != dimension) met.push_back(cluster);
            centroids[cluster] += value;
        }
        const bool is_dense = 8 * met.size() > width;
        if (is_dense) add_to_rows(column, centroids, products.data());
        for (const Id cluster : met) {
            const float sum = std::exchange(centroids[cluster], 0.0F);
            squares[cluster] += sum * sum;
            for (const auto [point, value] : is_dense ? SparseRow() : column)
                products[point * width + cluster] += value * sum;
        }
        met.clear();
    }

    for (float& square : squares) square = std::sqrt(square);
    Matrix result(cluster_of.size(), clusters);
    for (Id point = 0; point < cluster_of.size(); ++point) {
        for (Id cluster = 0; cluster < clusters; ++cluster)
            result(point, cluster) = products[point * width + cluster] / squares[cluster];
    }
    return result;
}

Ids assign_nearest(const Matrix& similarity) {
    Ids cluster_of(static_cast<std::size_t>(similarity.rows()));
    for (Id point = 0; point < cluster_of.size(); ++point) {
        const auto row = similarity.row(point);
        cluster_of[point] = static_cast<Id>(std::max_element(row.begin(), row.end()) - row.begin());
    }
    return cluster_of;
}

/// Points with the most to lose choose first. With two clusters this is Parabel's exact split at the median.
Ids assign_balanced(const Matrix& similarity) {
    const auto points = static_cast<std::size_t>(similarity.rows());
    const auto clusters = static_cast<std::size_t>(similarity.cols());
    std::vector<float> preference(points);
    for (Id point = 0; point < points; ++point) {
        preference[point] = similarity.row(point).maxCoeff() - similarity.row(point).minCoeff();
    }
    Ids order = first_ids(points);
    std::ranges::stable_sort(order, std::greater{}, [&](Id point) { return preference[point]; });

    const std::size_t share = points / clusters;
    std::size_t spare_places = points % clusters;
    std::vector<std::size_t> sizes(clusters);
    Ids cluster_of(points);
    for (const Id point : order) {
        Id best = no_id;
        for (Id cluster = 0; cluster < clusters; ++cluster) {
            const bool has_room = sizes[cluster] < share + (spare_places > 0 ? 1 : 0);
            if (has_room && (best == no_id || similarity(point, cluster) > similarity(point, best))) best = cluster;
        }
        cluster_of[point] = best;
        if (++sizes[best] > share) --spare_places;
    }
    return cluster_of;
}

}  // namespace

std::vector<Ids> spherical_kmeans(const SparseRows& vectors, IdSpan members, const KMeansOptions& options, Seed seed) {
    const SparseRows columns = by_dimension(vectors, members);
    const auto count = static_cast<Id>(std::min<std::size_t>(options.clusters, members.size()));

    Ids cluster_of(members.size(), no_id);
    for (Id cluster = 0; cluster < count; ++cluster) cluster_of[cluster] = cluster;
    Random(seed).shuffle(cluster_of);

    double fit = -std::numeric_limits<double>::infinity();
    for (std::uint32_t round = 0; round < std::max(options.max_rounds, 1U); ++round) {
        allow_interruption();
        const Matrix similarity = cosines(columns, cluster_of, count);
        cluster_of = options.balanced ? assign_balanced(similarity) : assign_nearest(similarity);
        if (count > 1 && std::ranges::count(cluster_of, cluster_of[0]) == std::ssize(cluster_of)) {
            cluster_of = assign_balanced(similarity);
        }
        double total = 0;
        for (Id point = 0; point < members.size(); ++point) total += similarity(point, cluster_of[point]);
        const double mean = total / static_cast<double>(members.size());
        if (mean - fit < options.tolerance) break;
        fit = mean;
    }

    std::vector<Ids> clusters(count);
    for (std::size_t point = 0; point < members.size(); ++point) clusters[cluster_of[point]].push_back(members[point]);
    std::erase_if(clusters, [](const Ids& cluster) { return cluster.empty(); });
    return clusters;
}

}  // namespace pandect
