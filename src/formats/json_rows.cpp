#include "base/error.h"
#include "base/strings.h"
#include "formats/row_parser.h"

namespace pandect {
namespace {

bool is_indented_object(std::string_view text) {
    const std::string_view first = first_line(text);
    return first.starts_with('{') && !first.ends_with('}') && first != trim(text);
}

CorpusRow parse_indented_object(std::string_view text, RowParser& parser) {
    CorpusRow row = parser.parse(json_fields(text, "file"));
    row.line = 1;
    return row;
}

/// Where the object that opens at `begin` ends, or the text's end. The JSON parser checks what lies between.
std::size_t end_of_object(std::string_view text, std::size_t begin) {
    std::size_t depth = 0;
    bool in_string = false;
    for (std::size_t at = begin; at < text.size(); ++at) {
        if (text[at] == '"') in_string = !in_string;
        if (in_string && text[at] == '\\') ++at;
        if (in_string) continue;
        if (text[at] == '{') ++depth;
        if (text[at] == '}' && --depth == 0) return at + 1;
    }
    return text.size();
}

/// An object at a time, so that an error has its line and a large array takes little more memory than its text.
std::vector<CorpusRow> parse_array(std::string_view text, RowParser& parser) {
    std::vector<CorpusRow> rows;
    std::size_t line = 1;
    for (std::size_t at = 0;;) {
        const std::size_t begin = std::min(text.find('{', at), text.size());
        const std::string_view between = text.substr(at, begin - at);
        line += static_cast<std::size_t>(std::ranges::count(between, '\n'));
        const bool is_last = begin == text.size();
        const std::string_view expected = at == 0 ? (is_last ? "[]" : "[") : (is_last ? "]" : ",");
        if (trim(between) != expected) {
            throw Error(line_place(line) + ": a JSON array must be whole, and hold one {...} object for each row");
        }
        if (is_last) return rows;
        check_room_for_row(rows.size(), parser.options());
        at = end_of_object(text, begin);
        const std::string_view object = text.substr(begin, at - begin);
        const std::string place = "row " + std::to_string(rows.size() + 1);
        rows.push_back(
            at_place(line_place(line) + ", " + place, [&] { return parser.parse(json_fields(object, "row")); }));
        rows.back().line = line;
        rows.back().place = "in " + place;
        line += static_cast<std::size_t>(std::ranges::count(object, '\n'));
    }
}

}  // namespace

CorpusRow parse_object(std::string_view text, std::size_t line, RowParser& parser) {
    CorpusRow row = at_place(line_place(line), [&] {
        if (!text.starts_with('{')) throw Error("JSON Lines needs one {...} object on each line");
        return parser.parse(json_fields(text));
    });
    row.line = line;
    return row;
}

std::vector<CorpusRow> parse_json(std::string_view text, std::string_view extension, RowParser& parser) {
    if (trim(text).starts_with('[')) return parse_array(text, parser);
    if (extension == ".json" && is_indented_object(text)) return {parse_indented_object(trim(text), parser)};
    std::vector<CorpusRow> rows;
    visit_lines(text, [&](Line line) {
        if (line.text.empty()) return true;
        check_room_for_row(rows.size(), parser.options());
        rows.push_back(parse_object(line.text, line.number, parser));
        return true;
    });
    return rows;
}

}  // namespace pandect
