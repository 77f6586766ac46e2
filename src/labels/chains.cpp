#include "labels/chains.h"

#include <algorithm>
#include <map>

#include "base/input_limits.h"
#include "base/strings.h"

namespace pandect {
namespace {

constexpr std::string_view path_step = " › ";

bool is_chain(IdSpan row, const LabelTable& labels) {
    return std::ranges::any_of(row, [&](Id last) {
        std::size_t length = 0;
        for (Id step = last; step != no_id; step = labels.parent(step), ++length) {
            if (!std::ranges::binary_search(row, step)) return false;
        }
        return length == row.size();
    });
}

/// Each label's parent, or nothing if the rows disagree. A parent has at least the documents of its child.
std::map<std::string_view, std::string_view> implied_parents(std::span<const LabelNames> documents) {
    std::map<std::string_view, std::size_t> counts;
    for (const LabelNames& row : documents) {
        for (const std::string& label : row) ++counts[label];
    }
    std::map<std::string_view, std::string_view> parents;
    for (const LabelNames& row : documents) {
        if (row.size() > limits::hierarchy_depth) return {};
        std::vector<std::string_view> chain(row.begin(), row.end());
        std::ranges::stable_sort(chain, std::greater{}, [&](std::string_view label) { return counts[label]; });
        std::string_view above;
        for (const std::string_view label : chain) {
            if (parents.emplace(label, above).first->second != above) return {};
            above = label;
        }
    }
    // Labels that merely always come together, or a label on every row, make no tree worth the name.
    std::map<std::string_view, std::size_t> children;
    for (const auto& [label, parent] : parents) ++children[parent];
    const auto forks = std::ranges::count_if(children, [](const auto& family) { return family.second > 1; });
    return forks > 1 ? parents : decltype(parents){};
}

}  // namespace

bool rows_are_chains(const IdLists& documents, const LabelTable& labels) {
    std::size_t others = 0;
    for (std::size_t row = 0; row < documents.size(); ++row) others += is_chain(documents[row], labels) ? 0 : 1;
    return labels.has_hierarchy() && others * 100 <= documents.size();
}

Taxonomy with_implied_parents(Taxonomy taxonomy, std::span<const LabelNames> documents) {
    const auto lone = std::ranges::count_if(documents, [](const LabelNames& row) { return row.size() < 2; });
    const bool has_parents =
        std::ranges::any_of(taxonomy.concepts, [](const Concept& entry) { return !entry.parent.empty(); });
    if (has_parents || static_cast<std::size_t>(lone) * 10 > documents.size()) return taxonomy;

    auto parents = implied_parents(documents);
    for (Concept& entry : taxonomy.concepts) {
        if (const auto listed = parents.extract(entry.id)) entry.parent = listed.mapped();
    }
    for (const auto& [label, parent] : parents)
        taxonomy.concepts.push_back({std::string(label), "", std::string(parent)});
    return taxonomy;
}

LabelNames path_labels(std::span<const std::string> names) {
    LabelNames ids;
    for (std::string name : names) {
        if (name.empty()) continue;
        // Or two different paths could be spelled alike.
        for (std::size_t at = 0; (at = name.find(path_step, at)) != name.npos;)
            name.replace(at, path_step.size(), " > ");
        ids.push_back(ids.empty() ? name : ids.back() + std::string(path_step) + name);
    }
    return ids;
}

LabelNames folder_labels(std::string_view path, bool subfolders) {
    LabelNames folders = split_trimmed(path.substr(0, path.rfind('/') + 1), "/");
    if (!subfolders && !folders.empty()) folders.resize(1);
    return path_labels(folders);
}

Taxonomy with_path_labels(Taxonomy taxonomy, std::span<const LabelNames> documents) {
    std::map<std::string_view, Concept> found;
    for (const LabelNames& row : documents) {
        for (std::size_t level = 1; level < row.size(); ++level) {
            const std::string& parent = row[level - 1];
            const std::string& id = row[level];
            if (!id.starts_with(parent) || !std::string_view(id).substr(parent.size()).starts_with(path_step)) break;
            found.try_emplace(parent, Concept{parent});
            found[id] = {id, id.substr(parent.size() + path_step.size()), parent};
        }
    }
    for (Concept& entry : taxonomy.concepts) {
        const auto listed = found.extract(entry.id);
        if (listed && entry.name.empty()) entry.name = listed.mapped().name;
        if (listed && entry.parent.empty()) entry.parent = listed.mapped().parent;
    }
    for (auto& [id, entry] : found) taxonomy.concepts.push_back(std::move(entry));
    return taxonomy;
}

}  // namespace pandect
