#include "files/taxonomy_file.h"

#include <filesystem>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "files/file_input.h"
#include "files/members.h"
#include "files/rdf_xml.h"
#include "formats/skos/annif_vocabulary.h"
#include "formats/skos/skos_taxonomy.h"
#include "formats/table.h"
#include "formats/taxonomy_table.h"

namespace pandect {
namespace {

using ReadTriples = void (*)(const Blocks&, const TakeTriple&);

/// Null for a file that is not RDF.
ReadTriples rdf_reader(std::string_view extension, std::string_view opening) {
    // Annif's tables begin with a URI, as N-Triples does.
    if (extension == ".tsv" || extension == ".csv") return nullptr;
    const std::string start = ascii_lower(first_line(opening));
    for (const std::string_view sign : {"<?xml", "<rdf:", "<!"}) {
        if (start.starts_with(sign)) return read_rdf_xml;
    }
    for (const std::string_view sign : {"@prefix", "@base", "<http"}) {
        if (start.starts_with(sign)) return read_turtle;
    }
    if (extension == ".ttl" || extension == ".nt") return read_turtle;
    return extension == ".rdf" || extension == ".xml" ? read_rdf_xml : nullptr;
}

/// Returns false, with `blocks` unread, if the file is not RDF.
bool add_rdf(SkosGraph& graph, Blocks& blocks, const std::string& name) {
    const ReadTriples read = rdf_reader(content_extension(name), look_ahead(blocks));
    if (read == nullptr) return false;
    std::uint64_t bytes = 0;
    const Blocks limited = [&] {
        const std::string_view block = blocks();
        bytes += block.size();
        if (bytes > limits::unpacked_file_bytes) throw file_too_large(limits::unpacked_file_bytes);
        return block;
    };
    read(limited, [&](const Triple& triple) { graph.add(triple); });
    graph.end_file();
    return true;
}

void add_members(SkosGraph& graph, const std::string& path) {
    for_each_member(path, [&](const Member& member) {
        if (!is_one_of(content_extension(member.name), {".rdf", ".xml", ".ttl", ".nt"})) return;
        at_place(member.name, [&] {
            Blocks blocks = member.open();
            add_rdf(graph, blocks, member.name);
        });
    });
}

}  // namespace

Taxonomy read_taxonomy(const std::string& path, std::span<const LabelNames> documents) {
    return at_place(path, [&] {
        SkosGraph graph;
        if (std::error_code unreadable; is_archive(path) || std::filesystem::is_directory(path, unreadable)) {
            add_members(graph, path);
        } else if (Blocks blocks = file_blocks(path); !add_rdf(graph, blocks, path)) {
            const std::string text = read_utf8(blocks, limits::unpacked_file_bytes);
            if (!read_annif_vocabulary(text, [&](const Triple& triple) { graph.add(triple); }))
                return parse_taxonomy(text);
        }
        return taxonomy_of(graph, documents);
    });
}

}  // namespace pandect
