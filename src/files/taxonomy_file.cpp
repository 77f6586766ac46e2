#include "files/taxonomy_file.h"

#include <filesystem>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "files/file_input.h"
#include "files/members.h"
#include "files/rdf_xml.h"
#include "formats/scheme_file.h"
#include "formats/skos/skos_taxonomy.h"
#include "formats/table.h"

namespace pandect {
namespace {

/// Returns false, with `blocks` unread, if the file is not RDF.
bool add_rdf(SkosGraph& graph, Blocks& blocks, const std::string& name) {
    const SchemeKind kind = kind_of_scheme(content_extension(name), look_ahead(blocks));
    if (kind == SchemeKind::listed) return false;
    std::uint64_t bytes = 0;
    const Blocks limited = [&] {
        const std::string_view block = blocks();
        bytes += block.size();
        if (bytes > limits::unpacked_file_bytes) throw file_too_large(limits::unpacked_file_bytes);
        return block;
    };
    const TakeTriple take = [&](const Triple& triple) { graph.add(triple); };
    kind == SchemeKind::turtle ? read_turtle(limited, take) : read_rdf_xml(limited, take);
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
            require_plain_text(content_extension(path), look_ahead(blocks));
            return parse_listed_scheme(read_utf8(blocks, limits::unpacked_file_bytes), documents);
        }
        return taxonomy_of(graph, documents);
    });
}

}  // namespace pandect
