#include "formats/sparse_rows.h"

#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "text/given_features.h"

namespace pandect {
namespace {

struct Header {
    std::uint64_t rows;
    std::uint64_t features;
    std::uint64_t labels;
};

std::optional<Header> header_of(std::string_view text) {
    const std::vector<std::string_view> counts = tokens_of(first_line(text));
    if (counts.size() != 3 || !std::ranges::all_of(counts, [](auto count) { return parse_whole(count).has_value(); })) {
        return std::nullopt;
    }
    return Header{*parse_whole(counts[0]), *parse_whole(counts[1]), *parse_whole(counts[2])};
}

Error beyond_header(const std::string& what, std::size_t count, std::string_view noun) {
    return Error(what + " is not one of the header's " + counted(count, noun) + ", numbered from 0");
}

CorpusRow parse_line(Line line, const Header& header, bool labelled) {
    // The features begin with the token that holds the first colon.
    const std::size_t colon = line.text.find(':');
    const std::size_t divide = colon == line.text.npos ? line.text.size() : line.text.find_last_of(" \t", colon) + 1;
    CorpusRow row{.line = line.number};
    for (const std::string& label : split_trimmed(line.text.substr(0, divide), ",")) {
        constexpr std::size_t most_shown = 40;
        if (parse_whole(label).value_or(header.labels) >= header.labels) {
            throw beyond_header('"' + label.substr(0, most_shown) + '"', header.labels, "label");
        }
        if (labelled) row.labels.push_back(label);
    }
    row.features = parse_given_features(line.text.substr(divide)).features;
    if (!row.features.empty() && row.features.back().index >= header.features) {
        throw beyond_header("the index " + std::to_string(row.features.back().index), header.features, "feature");
    }
    return row;
}

}  // namespace

bool is_sparse_rows(std::string_view text) {
    // A table's title might be three numbers, but no table goes on with a number.
    const std::string_view second = first_line(trim(text).substr(first_line(text).size()));
    return header_of(text) && (second.empty() || parse_whole(second.substr(0, 1)) || second.find(':') != second.npos);
}

std::vector<CorpusRow> parse_sparse_rows(std::string_view text, const CorpusOptions& options) {
    const Header header = header_of(text).value();
    std::size_t filled_lines = 0;
    visit_lines(text, [&](Line line) { return (filled_lines += line.text.empty() ? 0 : 1) <= header.rows; });
    // A row with neither labels nor features is a blank line. Blank lines beyond the header's count are not rows.
    std::uint64_t blank_rows = header.rows - std::min<std::uint64_t>(filled_lines - 1, header.rows);

    std::vector<CorpusRow> rows;
    std::size_t header_line = 0;
    visit_lines(text, [&](Line line) {
        if (header_line == 0) {
            header_line = line.text.empty() ? 0 : line.number;
        } else if (!line.text.empty() || blank_rows > 0) {
            blank_rows -= line.text.empty() ? 1 : 0;
            check_room_for_row(rows.size(), options);
            rows.push_back(
                at_place(line_place(line.number), [&] { return parse_line(line, header, options.labelled); }));
        }
        return true;
    });
    if (rows.size() != header.rows) {
        throw Error(line_place(header_line) + ": the header counts " + counted(header.rows, "row") +
                    ", but the file has " + counted(rows.size(), "row"));
    }
    return rows;
}

}  // namespace pandect
