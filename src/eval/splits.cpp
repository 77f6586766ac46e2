#include "eval/splits.h"

#include <numeric>
#include <set>

namespace pandect {
namespace {

/// With like documents side by side, each goes to the part that has fallen furthest behind its share.
std::vector<Ids> deal(Ids rows, const IdLists& labels, std::span<const double> shares, Random& random) {
    std::ranges::stable_sort(
        rows, [&](Id left, Id right) { return std::ranges::lexicographical_compare(labels[left], labels[right]); });
    std::vector<Ids> parts(shares.size());
    // So that the seed, and not its rank, decides where a lone document goes.
    std::vector<double> owed(shares.size());
    for (double& start : owed) start = random.unit() / 2;
    for (const Id row : rows) {
        std::ranges::transform(owed, shares, owed.begin(), std::plus{});
        const auto neediest = std::ranges::max_element(owed);
        --*neediest;
        parts[static_cast<std::size_t>(neediest - owed.begin())].push_back(row);
    }
    return parts;
}

/// Takes the label with the fewest documents left, and gives each to the part that lacks most of that label.
std::vector<Ids> place_rarest_first(const Ids& rows, const IdLists& labels, std::span<const double> shares) {
    const Id label_count = std::ranges::max(labels.items()) + 1;
    const IdLists rows_of = invert(labels, rows, label_count);
    std::vector<std::size_t> left(label_count);
    std::set<std::pair<std::size_t, Id>> waiting;
    for (Id label = 0; label < label_count; ++label) waiting.emplace(left[label] = rows_of[label].size(), label);

    std::vector<Ids> parts(shares.size());
    std::vector<Ids> received(shares.size(), Ids(label_count));
    std::vector<bool> placed(rows.size());
    while (!waiting.empty()) {
        const Id label = waiting.begin()->second;
        const auto lack = [&](Id part) {
            return std::pair(shares[part] * static_cast<double>(rows_of[label].size()) - received[part][label],
                             shares[part] * static_cast<double>(rows.size()) - static_cast<double>(parts[part].size()));
        };
        for (const Id row : rows_of[label]) {
            if (placed[row]) continue;
            placed[row] = true;
            const Id part = std::ranges::max(first_ids(parts.size()), {}, lack);
            parts[part].push_back(row);
            for (const Id own : labels[row]) {
                ++received[part][own];
                waiting.erase({left[own], own});
                waiting.emplace(--left[own], own);
            }
        }
        waiting.erase({0, label});
    }
    return parts;
}

}  // namespace

std::vector<Ids> stratify(const IdLists& labels, Task task, std::span<const double> sizes, Seed seed) {
    std::vector<double> shares(sizes.begin(), sizes.end());
    for (double& share : shares) share /= std::accumulate(sizes.begin(), sizes.end(), 0.0);
    Random random(seed);
    Ids rows = first_ids(labels.size());
    random.shuffle(rows);
    std::vector<Ids> parts =
        task == Task::multi_label ? place_rarest_first(rows, labels, shares) : deal(rows, labels, shares, random);
    for (Ids& part : parts) std::ranges::sort(part);
    return parts;
}

std::vector<Ids> stratify_originals(const IdLists& labels, const CopyGroups& copies, Task task,
                                    std::span<const double> sizes, Seed seed) {
    const Ids originals = copies.firsts_among(first_ids(labels.size()));
    std::vector<Ids> parts = stratify(select_rows(labels, originals), task, sizes, seed);
    for (Ids& part : parts) {
        for (Id& row : part) row = originals[row];
    }
    return parts;
}

std::vector<Fold> stratified_folds(const IdLists& labels, const CopyGroups& copies, Task task, std::size_t count,
                                   Seed seed) {
    std::vector<Fold> folds;
    for (const Ids& part : stratify_originals(labels, copies, task, std::vector(count, 1.0), seed)) {
        folds.push_back({part, copies.outside(first_ids(labels.size()), part)});
    }
    return folds;
}

}  // namespace pandect
