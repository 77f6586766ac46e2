#include "formats/label_cells.h"

#include <utility>

#include "base/strings.h"
#include "formats/json_fields.h"
#include "formats/label_separator.h"

namespace pandect {
namespace {

/// JSON writes letters outside ASCII as \u escapes, which its parser knows.
std::optional<LabelNames> escaped_list(std::string_view cell) {
    const std::vector<JsonField> fields = json_fields("{\"labels\":" + std::string(cell) + "}", "list of labels");
    LabelNames labels;
    for (const JsonValue& value : fields.at(0).values) {
        if (!std::holds_alternative<std::string>(value)) return std::nullopt;
        labels.push_back(std::get<std::string>(value));
    }
    return labels;
}

/// A list, a tuple or a set as Python, NumPy or JSON prints it. "[Reserved]" is none, since its item has no quotes.
std::optional<LabelNames> listed_in(std::string_view cell) {
    const std::size_t kind = cell.size() < 2 ? cell.npos : std::string_view("[({").find(cell.front());
    if (kind == cell.npos || cell.back() != "])}"[kind]) return std::nullopt;
    const std::string_view items = cell.substr(1, cell.size() - 2);
    constexpr std::string_view gaps = ", \t\r\n";
    LabelNames labels;
    for (std::size_t at = 0; (at = items.find_first_not_of(gaps, at)) != items.npos; ++at) {
        std::string label;
        if (const char quote = items[at]; quote == '\'' || quote == '"') {
            for (++at; at < items.size() && items[at] != quote; ++at) {
                if (items.substr(at).starts_with("\\u")) return escaped_list(cell);
                if (items[at] == '\\' && at + 1 < items.size()) ++at;
                label += items[at];
            }
            if (at == items.size()) return std::nullopt;
        } else {
            label = items.substr(at, items.find_first_of(gaps, at) - at);
            // "(1)" is a paragraph's number.
            if (kind != 0 || label.find_first_not_of("0123456789.") != label.npos) return std::nullopt;
            at += label.size() - 1;
            if (label.ends_with(".0") || label.ends_with('.')) label.erase(label.rfind('.'));
        }
        if (!trim(label).empty()) labels.emplace_back(trim(label));
    }
    return labels;
}

bool is_bits(const LabelNames& labels) {
    return labels.size() > 1 &&
           std::ranges::all_of(labels, [](const std::string& label) { return label == "0" || label == "1"; });
}

/// Whether the rows list as many zeros and ones, so that each place is a label. Throws if only most of them do.
bool is_one_hot(std::span<const LabelNames> lists, std::span<const CorpusRow> rows) {
    const auto first = std::ranges::find_if(lists, is_bits);
    if (first == lists.end()) return false;
    const auto odd = std::ranges::find_if(lists, [&](const LabelNames& labels) {
        return !labels.empty() && (!is_bits(labels) || labels.size() != first->size());
    });
    if (odd == lists.end()) return true;
    // Three zeros and ones repeat one of them, as no list of labels would.
    const auto surely =
        std::ranges::count_if(lists, [](const LabelNames& labels) { return labels.size() > 2 && is_bits(labels); });
    if (2 * static_cast<std::size_t>(surely) <= lists.size()) return false;
    throw Error("the labels are one-hot lists, but those on " + line_place(rows[first - lists.begin()].line) + " and " +
                line_place(rows[odd - lists.begin()].line) + " are not as many zeros and ones");
}

/// Returns whether the rows were one-hot.
bool number_places(std::span<CorpusRow> rows) {
    std::vector<LabelNames> lists;
    for (const CorpusRow& row : rows) {
        const auto items = row.has_undivided_cell ? tokens_of(row.labels[0], ",;| ") : std::vector<std::string_view>();
        lists.push_back(row.has_undivided_cell ? LabelNames(items.begin(), items.end()) : row.labels);
    }
    if (!is_one_hot(lists, rows)) return false;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].labels.clear();
        for (std::size_t place = 0; place < lists[row].size(); ++place) {
            if (lists[row][place] == "1") rows[row].labels.push_back(std::to_string(place));
        }
    }
    return true;
}

}  // namespace

LabelNames uris_in(std::string_view cell) {
    LabelNames uris;
    for (std::string_view uri : tokens_of(cell, " \t")) {
        const bool bracketed = uri.starts_with('<') && uri.ends_with('>');
        if (bracketed) uri = uri.substr(1, uri.size() - 2);
        const bool is_uri = bracketed ? uri.find(':') != uri.npos && uri.find_first_of("<>") == uri.npos
                                      : (uri.starts_with("http://") || uri.starts_with("https://")) &&
                                            uri.find_first_of("|,;") == uri.npos;
        if (!is_uri) return {};
        uris.emplace_back(uri);
    }
    return uris;
}

void set_labels_from_cell(CorpusRow& row, std::string_view cell, const CorpusOptions& options) {
    if (std::optional<LabelNames> listed = listed_in(cell)) {
        row.labels = std::move(*listed);
    } else if (LabelNames uris = uris_in(cell); !uris.empty()) {
        row.labels = std::move(uris);
    } else {
        row.labels = split_trimmed(cell, options.label_separator.value_or(""));
        row.has_undivided_cell = !options.label_separator && !row.labels.empty();
    }
}

void settle_labels(std::span<CorpusRow> rows, const CorpusOptions& options) {
    const std::string separator = number_places(rows) ? "" : find_label_separator(rows, options);
    for (CorpusRow& row : rows) {
        if (std::exchange(row.has_undivided_cell, false) && !separator.empty()) {
            const bool is_whole = options.is_known_label && options.is_known_label(row.labels[0]);
            if (!is_whole) row.labels = split_trimmed(row.labels[0], separator);
        }
        for (std::string& label : row.labels) {
            if (const LabelNames uris = uris_in(label); uris.size() == 1) label = uris[0];
        }
    }
}

}  // namespace pandect
