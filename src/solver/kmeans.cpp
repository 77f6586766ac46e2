#include "solver/kmeans.h"

#include <Eigen/Core>
#include <algorithm>
#include <limits>

namespace pandect {
namespace {

using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// The members' vectors over only the dimensions that they use, which keeps centroids small deep in a tree.
struct Points {
    SparseRows rows;
    Id dimensions = 0;
};

Points compact(const SparseRows& vectors, IdSpan members) {
    Points points;
    Ids local;
    for (const Id member : members) {
        SparseVector row(vectors[member].begin(), vectors[member].end());
        if (!row.empty() && row.back().index >= local.size()) local.resize(row.back().index + 1, no_id);
        for (Entry& entry : row) {
            if (local[entry.index] == no_id) local[entry.index] = points.dimensions++;
            entry.index = local[entry.index];
        }
        points.rows.push_back(row);
    }
    return points;
}

/// One column for each cluster, so that one walk over a point compares it with all of them.
void place_centroids(const Points& points, const Ids& cluster_of, Matrix& centroids) {
    centroids.setZero();
    for (std::size_t point = 0; point < cluster_of.size(); ++point) {
        if (cluster_of[point] == no_id) continue;
        for (const Entry& entry : points.rows[point]) centroids(entry.index, cluster_of[point]) += entry.value;
    }
}

Matrix cosines(const Points& points, const Matrix& centroids) {
    Eigen::RowVectorXf squares = Eigen::RowVectorXf::Constant(centroids.cols(), std::numeric_limits<float>::min());
    for (Eigen::Index row = 0; row < centroids.rows(); ++row) squares += centroids.row(row).cwiseAbs2();
    const Eigen::RowVectorXf lengths = squares.unaryExpr([](float square) { return std::sqrt(square); });

    Matrix result = Matrix::Zero(static_cast<Eigen::Index>(points.rows.size()), centroids.cols());
    for (Id point = 0; point < points.rows.size(); ++point) {
        for (const Entry& entry : points.rows[point]) result.row(point) += entry.value * centroids.row(entry.index);
        result.row(point).array() /= lengths.array();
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
    const Points points = compact(vectors, members);
    const auto count = static_cast<Id>(std::min<std::size_t>(options.clusters, members.size()));

    Ids cluster_of(members.size(), no_id);
    for (Id cluster = 0; cluster < count; ++cluster) cluster_of[cluster] = cluster;
    Random(seed).shuffle(cluster_of);

    Matrix centroids(points.dimensions, count);
    double fit = -std::numeric_limits<double>::infinity();
    for (std::uint32_t round = 0; round < std::max(options.max_rounds, 1U); ++round) {
        place_centroids(points, cluster_of, centroids);
        const Matrix similarity = cosines(points, centroids);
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
