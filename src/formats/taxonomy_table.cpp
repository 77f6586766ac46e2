#include "formats/taxonomy_table.h"

#include <array>
#include <map>

#include "base/strings.h"
#include "formats/table.h"

namespace pandect {

Taxonomy parse_taxonomy(std::string_view text) {
    Table table(text, std::array{FieldNames{"id"}});
    const auto id = table.column({"id"});
    const auto name = table.column({"name"});
    const auto parent = table.column({"parent"});

    Taxonomy taxonomy;
    std::vector<std::size_t> translations;
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        constexpr std::string_view translated = "name_";
        const std::string title = ascii_lower(trim(table.header()[column]));
        if (!title.starts_with(translated) || title == translated) continue;
        taxonomy.languages.push_back(title.substr(translated.size()));
        translations.push_back(column);
    }
    if (!name && !parent && translations.empty() && table.header().size() > 1) {
        throw Error(line_place(table.line()) + R"(: there is no column "name" or "parent")");
    }

    std::map<std::string, std::size_t> first_lines;
    while (const std::optional<Cells> cells = table.next()) {
        const auto cell = [&](std::optional<std::size_t> column) {
            return column ? std::string(trim((*cells)[*column])) : std::string();
        };
        Concept entry{.id = cell(id), .name = cell(name), .parent = cell(parent)};
        for (const std::size_t column : translations) entry.translations.push_back(cell(column));
        if (entry.id.empty()) throw Error(line_place(table.line()) + ": the label has no id");
        if (const auto [first, is_new] = first_lines.emplace(entry.id, table.line()); !is_new) {
            throw Error(line_place(table.line()) + ": the id \"" + entry.id + "\" is already on " +
                        line_place(first->second) + "; labels may share a name, but not an id");
        }
        taxonomy.concepts.push_back(std::move(entry));
    }
    return taxonomy;
}

}  // namespace pandect
