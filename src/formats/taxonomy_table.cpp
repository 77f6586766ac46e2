#include "formats/taxonomy_table.h"

#include <array>
#include <map>

#include "base/strings.h"
#include "formats/name_list.h"
#include "formats/table.h"

namespace pandect {
namespace {

/// Nothing for a plain list, in which a later line may well be "Name" or "ID".
std::optional<Table> table_in(std::string_view text) {
    for (const FieldNames& required : {FieldNames{"id"}, FieldNames{"name"}, other_name_columns}) {
        try {
            Table table(text, std::array{required});
            RecordReader top(text, table.delimiter());
            top.next();
            const bool is_first_of_several = top.line() == table.line() && top.next();
            const FieldNames known{"id", "name", "parent", "description", "synonyms", "uri"};
            const auto is_known = [&](const std::string& title) {
                return is_one_of(title, known) || is_one_of(title, other_name_columns) ||
                       ascii_lower(title).starts_with("name_");
            };
            // Nobody calls a category "Category", so whatever stands above that is a title.
            const bool is_heading = is_one_of(table.header()[0], {"category", "categories", "topic", "topics"});
            if (is_first_of_several || is_heading || table.header()[0] == "id" ||
                std::ranges::count_if(table.header(), is_known) > 1)
                return table;
        } catch (const MissingColumn&) {
            continue;
        }
    }
    return std::nullopt;
}

std::vector<Synonym> synonyms_in(const std::string& cell) {
    std::vector<Synonym> synonyms;
    for (const std::string_view part : tokens_of(cell, cell.find_first_of("|;\n") == cell.npos ? "," : "|;\n")) {
        if (!trim(part).empty()) synonyms.push_back({"", std::string(trim(part))});
    }
    return synonyms;
}

}  // namespace

Taxonomy parse_taxonomy(std::string_view text) {
    std::optional<Table> table = table_in(text);
    if (!table) return parse_name_list(text);
    const auto id = table->column({"id"});
    const auto name = table->column({"name"}) ? table->column({"name"}) : table->column(other_name_columns);
    const auto parent = table->column({"parent"});
    const auto description = table->column({"description", "definition"});
    const auto synonyms = table->column({"synonyms", "synonym"});
    const auto uri = table->column({"uri"});

    Taxonomy taxonomy;
    std::vector<std::size_t> translations;
    for (std::size_t column = 0; column < table->header().size(); ++column) {
        constexpr std::string_view translated = "name_";
        const std::string title = ascii_lower(trim(table->header()[column]));
        if (!title.starts_with(translated) || title == translated) continue;
        taxonomy.languages.push_back(title.substr(translated.size()));
        translations.push_back(column);
    }
    if (!name && !parent && !description && !synonyms && !uri && translations.empty() && table->header().size() > 1) {
        throw Error(line_place(table->line()) + R"(: there is no column "name" or "parent")");
    }

    std::map<std::string, std::size_t> first_lines;
    while (const std::optional<Cells> cells = table->next()) {
        const auto cell = [&](std::optional<std::size_t> column) {
            return column ? std::string(trim((*cells)[*column])) : std::string();
        };
        if (is_ruler(join(*cells, ""))) continue;
        Concept entry{cell(id ? id : name),        cell(name),       cell(parent), {},
                      synonyms_in(cell(synonyms)), cell(description)};
        entry.uri = at_place(line_place(table->line()), [&] { return checked_uri(cell(uri)); });
        for (const std::size_t column : translations) entry.translations.push_back(cell(column));
        if (entry.id.empty()) throw Error(line_place(table->line()) + ": the label has no " + (id ? "id" : "name"));
        if (const auto [first, is_new] = first_lines.emplace(entry.id, table->line()); !is_new) {
            throw Error(line_place(table->line()) + (id ? ": the id " : ": the name ") + in_quotes(entry.id) +
                        " is already on " + line_place(first->second) + "; labels may share a name, but not an id");
        }
        taxonomy.concepts.push_back(std::move(entry));
    }
    return taxonomy;
}

}  // namespace pandect
