#include <simdjson.h>

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/input_limits.h"
#include "io/corpus.h"
#include "io/strings.h"

namespace pandect {
namespace {

namespace dom = simdjson::dom;

/// Ids and labels are strings, trimmed as in a table. A whole number stands for its digits. Data frames write 7 as 7.0.
std::string identifier(dom::element value, std::string_view field) {
    constexpr double largest_exact = 9007199254740992.0;
    if (value.is_null()) return {};
    if (value.is_string()) return std::string(trim(value.get_string().value_unsafe()));
    if (value.is_int64() || value.is_uint64()) return simdjson::minify(value);
    if (double number = 0; value.get(number) == simdjson::SUCCESS) {
        if (number == std::trunc(number) && std::abs(number) < largest_exact)
            return std::to_string(std::llround(number));
    }
    throw Error("\"" + std::string(field) + "\" must hold strings or whole numbers");
}

LabelNames labels_of(dom::element value, std::string_view field, const CorpusOptions& options) {
    LabelNames labels;
    if (dom::array list; value.get(list) == simdjson::SUCCESS) {
        for (const dom::element label : list) labels.push_back(identifier(label, field));
    } else if (options.label_separator) {
        labels = split_trimmed(identifier(value, field), *options.label_separator);
    } else {
        labels.push_back(identifier(value, field));
    }
    std::erase(labels, "");
    return labels;
}

class RowParser {
public:
    explicit RowParser(const CorpusOptions& options) : options_(options) {
        // The parser counts the values inside the innermost list as one more level.
        if (parser_.allocate(0, limits::json_depth + 1) != simdjson::SUCCESS) throw std::bad_alloc();
    }

    CorpusRow parse(std::string_view line) {
        CorpusRow row;
        int texts = 0;
        int label_lists = 0;
        for (const auto [key, value] : object_in(line)) {
            if (is_one_of(key, options_.text_field)) {
                if (!value.is_string() && !value.is_null())
                    throw Error("\"" + std::string(key) + "\" must be a string");
                if (value.is_string()) row.text = value.get_string().value_unsafe();
                ++texts;
            } else if (options_.labelled && is_one_of(key, options_.label_field)) {
                row.labels = labels_of(value, key, options_);
                ++label_lists;
            } else if (same_field(key, "id")) {
                row.id = identifier(value, key);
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
        if (options_.labelled && !saw_labels_) {
            throw Error("no row has the field " + describe(options_.label_field) + "; name it with --label-field");
        }
    }

private:
    dom::object object_in(std::string_view line) {
        if (!line.starts_with('{')) throw Error("JSON Lines needs one {...} object on each line");
        dom::object object;
        const simdjson::error_code error = parser_.parse(line.data(), line.size()).get(object);
        if (error == simdjson::DEPTH_ERROR) {
            throw Error("the row nests deeper than the limit of " + std::to_string(limits::json_depth) + " levels");
        }
        if (error != simdjson::SUCCESS) {
            const std::string_view message = simdjson::error_message(error);
            throw Error("the line is not one whole JSON object" + std::string(message.substr(message.find(':'))));
        }
        return object;
    }

    const CorpusOptions& options_;
    dom::parser parser_;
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
            rows.push_back(at_place(line_place(number), [&] { return parser.parse(line); }));
            rows.back().line = number;
        }
        begin = end + 1;
    }
    if (!rows.empty()) parser.check_fields();
    return rows;
}

}  // namespace pandect
