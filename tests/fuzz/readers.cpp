// Each reader of text reads any UTF-8, or refuses it with an Error.
#include <utility>

#include "base/error.h"
#include "files/file_input.h"
#include "files/rdf_xml.h"
#include "formats/corpus.h"
#include "formats/skos/skos_taxonomy.h"
#include "formats/taxonomy_table.h"

namespace pandect {
namespace {

void read_as_turtle(std::string_view text) {
    SkosGraph graph;
    read_turtle([&] { return std::exchange(text, {}); }, [&](const Triple& triple) { graph.add(triple); });
    LabelTable::build({}, taxonomy_of(graph, {}));
}

bool reads(std::string_view text, void (*reader)(std::string_view)) try {
    reader(text);
    return true;
} catch (const Error&) {
    return false;
}

void read_every_way(std::string_view text) {
    if (!is_utf8(text) || text.find('\0') != text.npos) return;
    reads(text, [](std::string_view corpus) { parse_corpus(corpus, "", {}); });
    reads(text, [](std::string_view table) { LabelTable::build({}, parse_taxonomy(table)); });
    reads(text, read_as_turtle);
}

}  // namespace
}  // namespace pandect

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    pandect::read_every_way({reinterpret_cast<const char*>(data), size});
    return 0;
}
