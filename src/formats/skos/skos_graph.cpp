#include "formats/skos/skos_graph.h"

#include "base/strings.h"

namespace pandect {
namespace {

constexpr std::string_view skos = skos_namespace;
constexpr std::string_view owl = "http://www.w3.org/2002/07/owl#";
constexpr std::string_view dublin_core = "http://purl.org/dc/terms/";
constexpr std::string_view skos_xl = "http://www.w3.org/2008/05/skos-xl#";
constexpr std::string_view euvoc = "http://publications.europa.eu/ontology/euvoc#";
constexpr std::string_view older_euvoc = "http://eurovoc.europa.eu/schema#";

bool is(std::string_view uri, std::string_view space, std::string_view name) {
    return uri.ends_with(name) && uri.substr(0, uri.size() - name.size()) == space;
}

/// A name that was wrapped and indented in its file becomes one line.
std::string tidy(std::string_view name) {
    const std::vector<std::string_view> words = tokens_of(trim(name), " \t\r\n");
    return join({words.begin(), words.end()}, " ");
}

}  // namespace

template <typename Item>
Id SkosGraph::number(Numbered<Item>& table, std::string_view uri) {
    const Id id =
        table.uris.add(uri.starts_with("_:") ? std::string(uri) + "-" + std::to_string(files_) : std::string(uri));
    table.items.resize(table.uris.size());
    return id;
}

void SkosGraph::add(const Triple& triple) {
    if (triple.is_literal) return add_literal(triple);
    const auto link = [&](std::string_view from, Ids Node::* list, std::string_view to) {
        const Id target = number(nodes_, to);
        (node(from).*list).push_back(target);
    };
    const auto& [subject, predicate, object, is_literal, language] = triple;
    if (predicate == rdf_type) {
        if (is(object, skos, "Concept")) node(subject).is_concept = true;
        for (const std::string_view other : {"ConceptScheme", "Collection", "OrderedCollection"}) {
            if (is(object, skos, other)) node(subject).is_other = true;
        }
    }
    if (is(predicate, skos, "broader")) link(subject, &Node::broader, object);
    if (is(predicate, skos, "narrower")) link(object, &Node::broader, subject);
    if (is(predicate, skos, "topConceptOf")) link(subject, &Node::top_of, object);
    if (is(predicate, skos, "hasTopConcept")) link(object, &Node::top_of, subject);
    if (is(predicate, euvoc, "domain") || is(predicate, older_euvoc, "domain")) link(subject, &Node::domains, object);
    if (is(predicate, skos_xl, "prefLabel")) node(subject).xl_labels.push_back(number(xl_labels_, object));
    if (is(predicate, skos_xl, "altLabel") || is(predicate, skos_xl, "hiddenLabel")) {
        node(subject).xl_synonyms.push_back(number(xl_labels_, object));
    }
    if (is(predicate, dublin_core, "isReplacedBy")) link(subject, &Node::successors, object);
    if (is(predicate, dublin_core, "replaces")) link(object, &Node::successors, subject);
    if (is(predicate, euvoc, "status") && ascii_lower(object).ends_with("/deprecated"))
        node(subject).is_deprecated = true;
}

void SkosGraph::add_literal(const Triple& triple) {
    const auto name = [&] { return Name{ascii_lower(triple.language), tidy(triple.object)}; };
    if (is(triple.predicate, skos, "prefLabel")) node(triple.subject).names.insert(name());
    if (is(triple.predicate, skos, "altLabel") || is(triple.predicate, skos, "hiddenLabel")) {
        node(triple.subject).synonyms.push_back({name().first, name().second});
    }
    if (is(triple.predicate, skos, "definition") || is(triple.predicate, skos, "scopeNote")) {
        node(triple.subject).descriptions.insert({name().first, name().second});
    }
    if (is(triple.predicate, owl, "deprecated") && (trim(triple.object) == "true" || trim(triple.object) == "1")) {
        node(triple.subject).is_deprecated = true;
    }
    if (is(triple.predicate, skos, "notation")) node(triple.subject).notation = tidy(triple.object);
    if (is(triple.predicate, skos_xl, "literalForm")) {
        const Id label = number(xl_labels_, triple.subject);
        xl_labels_.items[label] = name();
    }
}

SkosGraph::Node& SkosGraph::node(std::string_view uri) {
    const Id id = number(nodes_, uri);
    return nodes_.items[id];
}

SkosGraph::Names SkosGraph::names(Id node) const {
    Names all = nodes_.items[node].names;
    for (const Id label : nodes_.items[node].xl_labels) {
        if (!xl_labels_.items[label].second.empty()) all.insert(xl_labels_.items[label]);
    }
    return all;
}

std::set<Synonym> SkosGraph::synonyms(Id node) const {
    const Node& own = nodes_.items[node];
    std::set<Synonym> all(own.synonyms.begin(), own.synonyms.end());
    for (const Id label : own.xl_synonyms) all.insert({xl_labels_.items[label].first, xl_labels_.items[label].second});
    std::erase_if(all, [](const Synonym& synonym) { return synonym.name.empty(); });
    return all;
}

}  // namespace pandect
