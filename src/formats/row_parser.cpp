#include "formats/row_parser.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.h"
#include "base/strings.h"
#include "formats/label_cells.h"
#include "labels/chains.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// The publishers of EURLEX57K and RAPTARCHIS47k keep an act in sections, and have their own names for the rest.
const FieldNames section_fields{"header", "recitals", "main_body", "articles", "attachments"};
const FieldNames body_fields{"main_body", "articles"};
const FieldNames chain_fields{"volume", "chapter", "subject"};
const FieldNames published_id{"celex_id"};
const FieldNames published_labels{"concepts"};
const FieldNames own_id{"id"};
/// The Hub's EURLEX57K keeps an act's title apart from its text.
const FieldNames title_field{"title"};
/// What the Hub's EURLEX57K and Annif call the labels, and Annif the id.
const FieldNames other_labels{"eurovoc_concepts", "subject_uris", "subjects"};
const FieldNames annif_id{"document_id"};

const FieldNames passages_field{"passages"};

const CorpusOptions defaults;

using Fields = std::span<const JsonField>;

const JsonField* last_field(Fields fields, const FieldNames& names) {
    const JsonField* found = nullptr;
    for (const JsonField& field : fields) found = is_one_of(field.key, names) ? &field : found;
    return found;
}

const JsonField* only_field(Fields fields, const FieldNames& names) {
    if (std::ranges::count_if(fields, [&](const JsonField& field) { return is_one_of(field.key, names); }) > 1) {
        throw Error("two fields are called " + describe(names));
    }
    return last_field(fields, names);
}

/// Labels are strings, trimmed as in a table. A whole number stands for its digits. Data frames write 7 as 7.0.
std::string identifier(const JsonValue& value, const std::string& key) {
    constexpr double largest_exact = 9007199254740992.0;
    if (std::holds_alternative<std::nullptr_t>(value)) return {};
    if (const auto* text = std::get_if<std::string>(&value)) return std::string(trim(*text));
    if (const auto* members = std::get_if<JsonMembers>(&value)) {
        // Annif gives a subject's URI, its label or both.
        for (const char* name : {"uri", "label"}) {
            if (members->contains(name)) return std::string(trim(members->at(name)));
        }
    }
    if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
    if (const auto* number = std::get_if<std::uint64_t>(&value)) return std::to_string(*number);
    if (const auto* number = std::get_if<double>(&value)) {
        if (*number == std::trunc(*number) && std::abs(*number) < largest_exact)
            return std::to_string(std::llround(*number));
    }
    throw Error("\"" + key + "\" must hold strings or whole numbers");
}

std::string single_identifier(const JsonField& field) {
    return identifier(field.is_list ? OtherJson{} : field.values.front(), field.key);
}

/// A text or a section may be a list of paragraphs.
void append_text(std::string& text, const JsonField& field) {
    for (const JsonValue& value : field.values) {
        if (std::holds_alternative<std::nullptr_t>(value)) continue;
        const auto* paragraph = std::get_if<std::string>(&value);
        if (paragraph == nullptr) throw Error(in_quotes(field.key) + " must be a string or a list of strings");
        if (!paragraph->empty()) text.append(text.empty() ? "" : "\n").append(*paragraph);
    }
}

void set_labels(CorpusRow& row, const JsonField& field, const CorpusOptions& options) {
    if (!field.is_list) return set_labels_from_cell(row, identifier(field.values.front(), field.key), options);
    for (const JsonValue& label : field.values) row.labels.push_back(identifier(label, field.key));
    std::erase(row.labels, "");
}

std::string member_of(const JsonValue& value, std::string_view name) {
    const auto* members = std::get_if<JsonMembers>(&value);
    if (members == nullptr) return {};
    const auto found = std::ranges::find_if(*members, [&](const auto& own) { return same_field(own.first, name); });
    return found == members->end() ? "" : std::string(trim(found->second));
}

/// Nothing if the field holds something else under this name, such as a list of paragraphs.
std::optional<std::vector<MarkedPassage>> passages_of(const JsonField& field, std::string_view text) {
    const auto is_mark = [](const JsonValue& value) { return !member_of(value, "label").empty(); };
    if (!field.is_list || (!field.values.empty() && std::ranges::none_of(field.values, is_mark))) return std::nullopt;
    const std::size_t length = count_code_points(text);
    std::vector<MarkedPassage> passages;
    for (const JsonValue& value : field.values) {
        const std::string place = "passage " + std::to_string(passages.size() + 1);
        const auto start = parse_whole(member_of(value, "start"));
        const auto end = parse_whole(member_of(value, "end"));
        if (!is_mark(value) || !start || !end)
            throw Error(place + R"( needs a "label", and whole numbers as its "start" and "end")");
        if (*start >= *end || *end > length) {
            throw Error(place + " goes from " + std::to_string(*start) + " to " + std::to_string(*end) +
                        ", which is no part of a text of " + counted(length, "code point"));
        }
        passages.push_back(
            {member_of(value, "label"), static_cast<std::uint32_t>(*start), static_cast<std::uint32_t>(*end)});
    }
    return passages;
}

void put_title_first(std::string& text, const JsonField& field) {
    std::string title;
    append_text(title, field);
    if (!trim(text).starts_with(trim(title))) text = title + '\n' + text;
}

std::optional<LabelNames> chain_of(Fields fields) {
    if (!std::ranges::all_of(chain_fields, [&](const std::string& level) { return last_field(fields, {level}); })) {
        return std::nullopt;
    }
    LabelNames names;
    for (const std::string& level : chain_fields) names.push_back(single_identifier(*only_field(fields, {level})));
    return path_labels(names);
}

}  // namespace

bool RowParser::reads(std::string_view key) const {
    return std::ranges::any_of(
        std::array{&options_.text_field, &options_.label_field, &section_fields, &chain_fields, &published_id,
                   &published_labels, &own_id, &title_field, &other_labels, &annif_id},
        [&](const FieldNames* names) { return is_one_of(key, *names); });
}

CorpusRow RowParser::parse(Fields fields) {
    CorpusRow row;
    const JsonField* text = only_field(fields, options_.text_field);
    const bool published = last_field(fields, body_fields) && !last_field(fields, defaults.text_field);
    const bool in_sections = published && options_.text_field == defaults.text_field;
    if (text) append_text(row.text, *text);
    for (const std::string& name : in_sections ? std::span(section_fields) : std::span<const std::string>()) {
        if (const JsonField* section = only_field(fields, {name})) append_text(row.text, *section);
    }
    saw_row_ = true;
    saw_text_ |= text != nullptr || in_sections;

    const JsonField* celex_id = last_field(fields, published_id);
    const JsonField* title = last_field(fields, title_field);
    if (celex_id && title && text && options_.text_field == defaults.text_field) put_title_first(row.text, *title);

    for (const JsonField* id : {last_field(fields, annif_id), celex_id, last_field(fields, own_id)}) {
        if (!id) continue;
        row.id = single_identifier(*id);
        // A program joins results to its rows by their ids, spaces and all.
        if (const auto* exact = std::get_if<std::string>(&id->values.front()); exact && !row.id.empty())
            row.id = *exact;
    }
    if (!options_.labelled) return row;

    if (const JsonField* passages = last_field(fields, passages_field)) row.passages = passages_of(*passages, row.text);
    saw_labels_ |= row.passages && !row.passages->empty() && !has_named_labels();
    const JsonField* labels = only_field(fields, options_.label_field);
    if (!labels && !has_named_labels()) {
        if (std::optional<LabelNames> chain = chain_of(fields)) {
            saw_labels_ = true;
            row.labels = std::move(*chain);
            return row;
        }
        if (published) labels = only_field(fields, published_labels);
        if (!labels) labels = only_field(fields, other_labels);
    }
    saw_labels_ |= labels != nullptr;
    if (labels) set_labels(row, *labels, options_);
    return row;
}

bool RowParser::has_named_labels() const { return options_.label_field != defaults.label_field; }

void RowParser::check_fields() const {
    if (!saw_row_) return;
    if (!saw_text_)
        throw Error("no row has the field " + describe(options_.text_field) + "; name it with " +
                    option_name("text-field"));
    if (options_.labelled && !options_.labels_optional && !saw_labels_) {
        throw Error("no row has the field " + describe(options_.label_field) + "; name it with " +
                    option_name("label-field"));
    }
}

}  // namespace pandect
