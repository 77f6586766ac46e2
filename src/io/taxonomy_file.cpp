#include "io/taxonomy_file.h"

#include <array>
#include <filesystem>
#include <map>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "io/file_input.h"
#include "io/members.h"
#include "io/skos/annif_vocabulary.h"
#include "io/skos/skos_taxonomy.h"
#include "io/table.h"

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

Taxonomy parse_taxonomy(std::string_view text) {
    Table table(text, std::array{FieldNames{"id"}});
    const auto id = table.column({"id"});
    const auto name = table.column({"name"});
    const auto parent = table.column({"parent"});

    Taxonomy taxonomy;
    std::vector<std::size_t> translations;
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        constexpr std::string_view prefix = "name_";
        const std::string title = ascii_lower(trim(table.header()[column]));
        if (!title.starts_with(prefix) || title == prefix) continue;
        taxonomy.languages.push_back(title.substr(prefix.size()));
        translations.push_back(column);
    }
    if (!name && !parent && translations.empty() && table.header().size() > 1) {
        throw Error(line_place(table.line()) + R"(: there is no column "name" or "parent")");
    }

    std::map<std::string, std::size_t> first_lines;
    while (const std::optional<Cells> cells = table.next()) {
        const auto cell = [&](std::optional<std::size_t> column) {
            return column ? std::string(trim((*cells)[*column])) : std::string();
        };
        Concept entry{.id = cell(id), .name = cell(name), .parent = cell(parent)};
        for (const std::size_t column : translations) entry.translations.push_back(cell(column));
        if (entry.id.empty()) throw Error(line_place(table.line()) + ": the label has no id");
        if (const auto [first, is_new] = first_lines.emplace(entry.id, table.line()); !is_new) {
            throw Error(line_place(table.line()) + ": the id \"" + entry.id + "\" is already on " +
                        line_place(first->second) + "; labels may share a name, but not an id");
        }
        taxonomy.concepts.push_back(std::move(entry));
    }
    return taxonomy;
}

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
