#include "formats/catalogue_output.h"

#include "base/strings.h"
#include "formats/csv_output.h"
#include "labels/taxonomy.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// Valid UTF-8, with one space for each run of what could end a line or a cell, or is barred from XML.
std::string on_one_line(std::string_view text) {
    std::string line;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t code = next_code_point(text, at);
        const bool is_gap = code <= ' ' || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029 ||
                            code == 0xFFFE || code == 0xFFFF;
        if (!is_gap || (!line.empty() && line.back() != ' ')) append_utf8(line, is_gap ? U' ' : code);
    }
    if (line.ends_with(' ')) line.pop_back();
    return line;
}

/// For an element's text, or an attribute that holds a URI. Characters that XML bars become spaces.
std::string xml_escaped(std::string_view text) {
    std::string escaped;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t code = next_code_point(text, at);
        if (code == '&' || code == '<' || code == '>') {
            escaped += code == '&' ? "&amp;" : code == '<' ? "&lt;" : "&gt;";
        } else {
            append_utf8(escaped, code < ' ' || code == 0xFFFE || code == 0xFFFF ? U' ' : code);
        }
    }
    return escaped;
}

}  // namespace

std::string annif_line(const CatalogueRecord& record) {
    std::string line = on_one_line(record.text);
    // The format has no quoting. Annif's tokenisers drop the apostrophe, and a spreadsheet then shows the text as it
    // is.
    if (begins_like_formula(line) || line.starts_with('"')) line.insert(0, "'");
    std::vector<std::string> uris;
    for (const CatalogueRecord::Subject& subject : record.subjects) {
        if (const std::string uri = checked_uri(subject.uri); !uri.empty())
            uris.push_back('<' + on_one_line(uri) + '>');
    }
    return line + '\t' + join(uris, " ") + '\n';
}

std::string dublin_core_description(const CatalogueRecord& record) {
    std::string xml =
        "  <rdf:Description>\n    <dcterms:identifier>" + xml_escaped(record.id) + "</dcterms:identifier>\n";
    for (const CatalogueRecord::Subject& subject : record.subjects) {
        const std::string uri = checked_uri(subject.uri);
        xml.append("    <dcterms:subject><rdf:Description");
        if (!uri.empty()) xml.append(" rdf:about=").append(in_quotes(xml_escaped(uri)));
        xml.append("><rdf:value>").append(xml_escaped(subject.name));
        xml.append("</rdf:value></rdf:Description></dcterms:subject>\n");
    }
    return xml + "  </rdf:Description>\n";
}

}  // namespace pandect
