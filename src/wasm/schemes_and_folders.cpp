// The readers' module also reads lists of categories, and lays out what a user leaves with.
#include "api/formats.h"
#include "wasm/buffer.h"

namespace {

using namespace pandect;
using emscripten::val;
using emscripten::vecFromJSArray;

std::string resolve_uri(const std::string& reference, const std::string& base) {
    const val url = val::global("URL");
    const bool is_relative = !base.empty() && !url.call<bool>("canParse", reference);
    return is_relative && url.call<bool>("canParse", reference, base)
               ? url.new_(reference, base)["href"].as<std::string>()
               : reference;
}

XmlEvent event_of(const val& given) {
    if (given.isUndefined()) return {};
    if (given.isNull()) return {XmlEvent::Kind::close};
    if (given.isString()) return {XmlEvent::Kind::text, given.as<std::string>()};
    XmlEvent event{XmlEvent::Kind::open, given["name"].as<std::string>(), given["language"].as<std::string>(),
                   given["base"].as<std::string>()};
    for (const val& pair : vecFromJSArray<val>(given["attributes"]))
        event.attributes.emplace_back(pair[0].as<std::string>(), pair[1].as<std::string>());
    return event;
}

Taxonomy scheme_in(std::string_view text, const std::string& name, const val& parse_xml) {
    SkosGraph graph;
    const TakeTriple take = [&](const Triple& triple) { graph.add(triple); };
    const SchemeKind kind = kind_of_scheme(extension_of(name), text.substr(0, telling_bytes));
    if (kind == SchemeKind::listed) return parse_listed_scheme(text, {});
    if (kind == SchemeKind::turtle) {
        read_turtle([&] { return std::exchange(text, {}); }, take, resolve_uri);
    } else {
        const val events = parse_xml();
        read_rdf_elements([&, next = 0]() mutable { return event_of(events[next++]); }, take, resolve_uri);
    }
    return taxonomy_of(graph, {});
}

val read_topics(const Buffer& utf8, const std::string& name, const val& parse_xml) {
    const Taxonomy scheme = scheme_in(chars_of(utf8.bytes()), name, parse_xml);
    const LabelTable labels = LabelTable::build({}, scheme);
    val topics = val::array();
    for (const Concept& entry : scheme.concepts) {
        val synonyms = val::array();
        for (const Synonym& synonym : entry.synonyms) synonyms.call<void>("push", synonym.name);
        val topic = val::object();
        topic.set("id", entry.id);
        topic.set("name", entry.name.empty() ? entry.id : entry.name);
        topic.set("parent", entry.parent);
        topic.set("description", entry.description);
        topic.set("synonyms", synonyms);
        if (const std::string uri(labels.uri(labels.find(entry.id))); !uri.empty()) topic.set("uri", uri);
        topics.call<void>("push", topic);
    }
    return topics;
}

val places_of(const val& documents) {
    std::vector<Filing> filings;
    for (const val& document : vecFromJSArray<val>(documents)) {
        const auto outcome = static_cast<Filing::Outcome>(document["outcome"].as<int>());
        Filing& filing = filings.emplace_back(Filing{document["path"].as<std::string>(), outcome});
        for (const val& label : vecFromJSArray<val>(document["labels"]))
            filing.labels.push_back({label["id"].as<std::string>(), label["name"].as<std::string>()});
    }
    val all = val::array();
    for (const std::vector<std::string>& places : sorted_paths(filings)) all.call<void>("push", val::array(places));
    return all;
}

val copied(const std::string& bytes) { return view_of(bytes_of(bytes)).call<val>("slice"); }

val workbook(const val& table) {
    std::vector<Cells> rows;
    for (const val& cells : vecFromJSArray<val>(table)) rows.push_back(vecFromJSArray<std::string>(cells));
    return copied(xlsx_file(rows));
}

std::uint32_t crc_of(const Buffer& bytes, std::uint32_t earlier) { return crc32_of(chars_of(bytes.bytes()), earlier); }

val zip_headers(const val& files) {
    ZipLayout zip;
    val headers = val::array();
    for (const val& file : vecFromJSArray<val>(files)) {
        const auto size = static_cast<std::uint64_t>(file["size"].as<double>());
        headers.call<void>("push", copied(zip.open(file["path"].as<std::string>(), size,
                                                   file["crc"].as<std::uint32_t>(), file["time"].as<std::uint32_t>())));
    }
    headers.call<void>("push", copied(zip.close()));
    return headers;
}

}  // namespace

EMSCRIPTEN_BINDINGS(schemes_and_folders) {
    emscripten::function("readTopics", &read_topics);
    emscripten::function("sortedPaths", &places_of);
    emscripten::function("workbook", &workbook);
    emscripten::function("crc32", &crc_of);
    emscripten::function("zipHeaders", &zip_headers);
}
