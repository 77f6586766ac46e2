#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "io/corpus.h"
#include "io/json_fields.h"
#include "io/strings.h"

namespace pandect {
namespace {

/// Ids and labels are strings, trimmed as in a table. A whole number stands for its digits. Data frames write 7 as 7.0.
std::string identifier(const JsonValue& value, const std::string& key) {
    constexpr double largest_exact = 9007199254740992.0;
    if (std::holds_alternative<std::nullptr_t>(value)) return {};
    if (const auto* text = std::get_if<std::string>(&value)) return std::string(trim(*text));
    if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
    if (const auto* number = std::get_if<std::uint64_t>(&value)) return std::to_string(*number);
    if (const auto* number = std::get_if<double>(&value)) {
        if (*number == std::trunc(*number) && std::abs(*number) < largest_exact)
            return std::to_string(std::llround(*number));
    }
    throw Error("\"" + key + "\" must hold strings or whole numbers");
}

JsonValue single_value(JsonField& field) { return field.is_list ? OtherJson{} : std::move(field.values.front()); }

std::string text_of(JsonValue value, const std::string& key) {
    if (std::holds_alternative<std::nullptr_t>(value)) return {};
    if (auto* text = std::get_if<std::string>(&value)) return std::move(*text);
    throw Error("\"" + key + "\" must be a string");
}

LabelNames labels_of(const JsonField& field, const CorpusOptions& options) {
    LabelNames labels;
    for (const JsonValue& label : field.values) labels.push_back(identifier(label, field.key));
    if (!field.is_list && options.label_separator) return split_trimmed(labels.front(), *options.label_separator);
    std::erase(labels, "");
    return labels;
}

class RowParser {
public:
    explicit RowParser(const CorpusOptions& options) : options_(options) {}

    CorpusRow parse(std::string_view line) {
        if (!line.starts_with('{')) throw Error("JSON Lines needs one {...} object on each line");
        CorpusRow row;
        int texts = 0;
        int label_lists = 0;
        for (JsonField& field : json_fields(line)) {
            if (is_one_of(field.key, options_.text_field)) {
                row.text = text_of(single_value(field), field.key);
                ++texts;
            } else if (options_.labelled && is_one_of(field.key, options_.label_field)) {
                row.labels = labels_of(field, options_);
                ++label_lists;
            } else if (same_field(field.key, "id")) {
                row.id = identifier(single_value(field), field.key);
            }
        }
        if (texts > 1 || label_lists > 1) {
            throw Error("two fields are called " + describe(texts > 1 ? options_.text_field : options_.label_field));
        }
        saw_text_ |= texts > 0;
        saw_labels_ |= label_lists > 0;
        return row;
    }

    /// A field that no row has is a wrong name, not missing data.
    void check_fields() const {
        if (!saw_text_) {
            throw Error("no row has the field " + describe(options_.text_field) + "; name it with --text-field");
        }
        if (options_.labelled && !options_.labels_optional && !saw_labels_) {
            throw Error("no row has the field " + describe(options_.label_field) + "; name it with --label-field");
        }
    }

private:
    const CorpusOptions& options_;
    bool saw_text_ = false;
    bool saw_labels_ = false;
};

}  // namespace

std::vector<CorpusRow> parse_json_lines(std::string_view text, const CorpusOptions& options) {
    const char line_end = text.find('\n') == text.npos ? '\r' : '\n';
    RowParser parser(options);
    std::vector<CorpusRow> rows;
    for (std::size_t begin = 0, number = 1; begin < text.size(); ++number) {
        const std::size_t end = std::min(text.find(line_end, begin), text.size());
        if (const std::string_view line = trim(text.substr(begin, end - begin)); !line.empty()) {
            check_room_for_row(rows.size(), options);
            rows.push_back(at_place(line_place(number), [&] { return parser.parse(line); }));
            rows.back().line = number;
        }
        begin = end + 1;
    }
    if (!rows.empty()) parser.check_fields();
    return rows;
}

}  // namespace pandect
