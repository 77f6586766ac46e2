#include "formats/skos/skos_taxonomy.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/input_limits.h"

namespace pandect {
namespace {

/// The top concept whose notation begins a scheme's own, as EuroVoc's domain 04 begins its microthesaurus 0416.
/// The Core release links the two in no other way.
std::map<Id, Id> domains_by_notation(const SkosGraph& graph, const std::map<Id, std::set<Id>>& tops) {
    std::map<std::string_view, Id> by_notation;
    for (const auto& [scheme, concepts] : tops) {
        // A scheme of domains is not itself numbered.
        if (!graph[scheme].notation.empty()) continue;
        for (const Id node : concepts) {
            const auto [known, is_new] = by_notation.emplace(graph[node].notation, node);
            if (graph.uri(node) < graph.uri(known->second)) known->second = node;
        }
    }
    std::map<Id, Id> domains;
    for (const auto& [scheme, concepts] : tops) {
        const std::string_view notation = std::string_view(graph[scheme].notation).substr(0, limits::hierarchy_depth);
        for (std::size_t size = 1; size < notation.size(); ++size) {
            const auto domain = by_notation.find(notation.substr(0, size));
            if (domain != by_notation.end() && !concepts.contains(domain->second)) domains[scheme] = domain->second;
        }
    }
    return domains;
}

/// Each node that is a label, with its parent or `no_id`.
std::map<Id, Id> find_parents(const SkosGraph& graph) {
    std::map<Id, std::set<Id>> tops;
    std::set<Id> domains;
    for (Id node = 0; node < graph.size(); ++node) {
        for (const Id scheme : graph[node].top_of) tops[scheme].insert(node);
        domains.insert(graph[node].domains.begin(), graph[node].domains.end());
    }
    const std::map<Id, Id> numbered_under = domains_by_notation(graph, tops);
    std::set<Id> domain_schemes;
    for (const auto& [scheme, domain] : numbered_under) {
        domain_schemes.insert(graph[domain].top_of.begin(), graph[domain].top_of.end());
    }
    const auto by_uri = [&](Id node) { return graph.uri(node); };
    const auto narrowest_first = [&](Id scheme) { return std::pair(tops[scheme].size(), graph.uri(scheme)); };
    const auto parent_of = [&](Id node) {
        const SkosGraph::Node& links = graph[node];
        if (!links.broader.empty()) return std::ranges::min(links.broader, {}, by_uri);
        if (!links.domains.empty()) return std::ranges::min(links.domains, {}, by_uri);
        if (numbered_under.contains(node)) return numbered_under.at(node);
        // A lone scheme is the taxonomy itself. Several divide it, as EuroVoc's microthesauri do.
        if (links.top_of.empty() || tops.size() < 2 || domains.contains(node)) return no_id;
        const Id scheme = std::ranges::min(links.top_of, {}, narrowest_first);
        return domain_schemes.contains(scheme) ? no_id : scheme;
    };

    std::map<Id, Id> parents;
    const auto add_with_ancestors = [&](Id node) {
        while (node != no_id && !parents.contains(node)) node = parents.emplace(node, parent_of(node)).first->second;
    };
    for (Id node = 0; node < graph.size(); ++node) {
        const SkosGraph::Node& links = graph[node];
        const bool is_named = !links.names.empty() || !links.xl_labels.empty();
        const bool is_label = links.is_concept || !links.broader.empty() || !links.top_of.empty() ||
                              (is_named && !links.is_other && !tops.contains(node));
        if (!is_label) continue;
        add_with_ancestors(node);
        std::ranges::for_each(links.broader, add_with_ancestors);
    }
    return parents;
}

std::string_view last_step(std::string_view uri) {
    while (uri.ends_with('/') || uri.ends_with('#')) uri.remove_suffix(1);
    const std::size_t slash = uri.find_last_of("/#");
    return uri.substr((slash == uri.npos ? uri.rfind(':') : slash) + 1);
}

std::map<Id, std::string> choose_ids(const SkosGraph& graph, const std::map<Id, Id>& parents,
                                     std::span<const LabelNames> documents) {
    std::set<std::string_view> used;
    for (const LabelNames& row : documents) used.insert(row.begin(), row.end());
    std::vector<std::map<Id, std::string>> spellings(3);
    std::map<std::string, std::size_t> spelling_of_language;
    for (const auto& [node, parent] : parents) {
        spellings[0][node] = last_step(graph.uri(node));
        spellings[1][node] = graph.uri(node);
        spellings[2][node] = graph[node].notation;
        for (const auto& [language, name] : graph.names(node)) {
            const auto [place, is_new] = spelling_of_language.emplace(language, spellings.size());
            if (is_new) spellings.emplace_back();
            spellings[place->second][node] = name;
        }
    }
    auto ids = *std::ranges::max_element(spellings, {}, [&](const auto& spelling) {
        return std::ranges::count_if(spelling, [&](const auto& entry) { return used.contains(entry.second); });
    });
    // Concepts that would share an id keep their URIs.
    std::map<std::string, std::size_t> sharers;
    for (const auto& [node, parent] : parents) ++sharers[ids[node]];
    for (auto& [node, id] : ids) {
        if (id.empty() || sharers[id] > 1) id = graph.uri(node);
    }
    return ids;
}

/// Follows `next` past deprecated concepts. The limit ends a cycle.
template <typename Next>
Id first_in_use(const SkosGraph& graph, Id node, Next&& next) {
    for (std::size_t step = 0; node != no_id && graph[node].is_deprecated; ++step) {
        node = step < limits::hierarchy_depth ? next(node) : no_id;
    }
    return node;
}

}  // namespace

Taxonomy taxonomy_of(const SkosGraph& graph, std::span<const LabelNames> documents) {
    const std::map<Id, Id> parents = find_parents(graph);
    if (parents.empty()) throw Error("holds no SKOS concepts");
    const auto ids = choose_ids(graph, parents, documents);

    std::map<std::string, std::size_t> name_counts;
    for (const auto& [node, parent] : parents) {
        for (const auto& [language, name] : graph.names(node)) ++name_counts[language];
    }
    Taxonomy taxonomy;
    for (const auto& [language, count] : name_counts) {
        if (!language.empty()) taxonomy.languages.push_back(language);
    }
    if (taxonomy.languages.size() > limits::languages) {
        throw Error("the names are in more than the limit of " + std::to_string(limits::languages) + " languages");
    }
    const auto preference = [&](const auto& name) {
        const std::string& language = name.first;
        return std::tuple(language == "en", language.empty(), language.starts_with("en-"), name_counts[language]);
    };
    const auto only_successor = [&](Id node) {
        const std::set<Id> successors(graph[node].successors.begin(), graph[node].successors.end());
        return successors.size() == 1 && parents.contains(*successors.begin()) ? *successors.begin() : no_id;
    };
    for (const auto& [node, listed_parent] : parents) {
        if (graph[node].is_deprecated) {
            const Id successor = first_in_use(graph, node, only_successor);
            taxonomy.deprecated[ids.at(node)] = successor == no_id ? "" : ids.at(successor);
            continue;
        }
        const Id parent = first_in_use(graph, listed_parent, [&](Id above) { return parents.at(above); });
        SkosGraph::Names names = graph.names(node);
        Concept& entry = taxonomy.concepts.emplace_back(Concept{ids.at(node)});
        if (is_uri(graph.uri(node))) entry.uri = graph.uri(node);
        std::ranges::copy(graph.synonyms(node), std::back_inserter(entry.synonyms));
        if (!names.empty()) entry.name = std::ranges::max_element(names, {}, preference)->second;
        for (const Synonym& note : graph[node].descriptions)
            entry.description += (entry.description.empty() ? "" : " ") + note.name;
        if (parent != no_id) entry.parent = ids.at(parent);
        for (const std::string& language : taxonomy.languages) entry.translations.push_back(names[language]);
    }
    std::ranges::sort(taxonomy.concepts, {}, &Concept::id);
    return taxonomy;
}

}  // namespace pandect
