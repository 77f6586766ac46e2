#include "formats/skos/annif_vocabulary.h"

#include <array>

#include "base/strings.h"
#include "formats/label_cells.h"
#include "formats/taxonomy_table.h"

namespace pandect {
namespace {

class Subject {
public:
    Subject(std::string_view cell, std::size_t line, const TakeTriple& take) : take_(take) {
        const LabelNames uris = uris_in(trim(cell));
        if (uris.size() != 1) throw Error(line_place(line) + ": the subject has no URI");
        uri_ = uris[0];
        take_({uri_, rdf_type, std::string(skos_namespace) + "Concept"});
    }

    void set(const char* property, std::string_view value, std::string_view language = {}) const {
        if (!trim(value).empty()) take_({uri_, std::string(skos_namespace) + property, value, true, language});
    }

private:
    const TakeTriple& take_;
    std::string uri_;
};

std::optional<Table> table_with(std::string_view text, const char* column) {
    try {
        return Table(text, std::array{FieldNames{column}});
    } catch (const MissingColumn&) {
        return std::nullopt;
    }
}

/// Returns false for a table of Pandect's own, which has a column of names instead.
bool read_columns(Table& table, const TakeTriple& take) {
    constexpr std::string_view prefix = "label_";
    Cells titles;
    for (const std::string& title : table.header()) titles.push_back(ascii_lower(trim(title)));
    if (std::ranges::none_of(titles, [&](const std::string& title) { return title.starts_with(prefix); })) {
        if (table.column({"name"}) || table.column(other_name_columns)) return false;
        throw MissingColumn(table.line(), {"label_LANGUAGE"}, table.header());
    }
    const std::size_t uri = *table.column({"uri"});
    while (const std::optional<Cells> cells = table.next()) {
        const Subject subject((*cells)[uri], table.line(), take);
        for (std::size_t column = 0; column < titles.size(); ++column) {
            if (titles[column] == "notation") subject.set("notation", (*cells)[column]);
            if (titles[column].starts_with(prefix))
                subject.set("prefLabel", (*cells)[column], titles[column].substr(prefix.size()));
        }
    }
    return true;
}

/// Lines above the first subject are a title.
bool read_lines(std::string_view text, const TakeTriple& take) {
    bool found = false;
    RecordReader records(text, '\t');
    while (std::optional<Cells> cells = records.next()) {
        const auto others =
            std::ranges::stable_partition(*cells, [](const std::string& cell) { return !uris_in(trim(cell)).empty(); });
        found |= others.size() < cells->size();
        if (!found) continue;
        cells->resize(3);
        const Subject subject((*cells)[0], records.line(), take);
        subject.set("prefLabel", (*cells)[1]);
        subject.set("notation", (*cells)[2]);
    }
    return found;
}

}  // namespace

bool read_annif_vocabulary(std::string_view text, const TakeTriple& take) {
    if (table_with(text, "id")) return false;
    std::optional<Table> table = table_with(text, "uri");
    return table ? read_columns(*table, take) : read_lines(text, take);
}

}  // namespace pandect
