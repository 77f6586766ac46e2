#include "io/taxonomy_file.h"

#include <array>
#include <map>

#include "base/error.h"
#include "base/input_limits.h"
#include "io/file_input.h"
#include "io/strings.h"
#include "io/table.h"

namespace pandect {

Taxonomy parse_taxonomy(std::string_view text) {
    Table table(text, std::array{FieldNames{"id"}});
    const auto id = table.column({"id"});
    const auto name = table.column({"name"});
    const auto parent = table.column({"parent"});

    Taxonomy taxonomy;
    std::vector<std::size_t> translations;
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        constexpr std::string_view prefix = "name_";
        const std::string title = ascii_lower(trim(table.header()[column]));
        if (!title.starts_with(prefix) || title == prefix) continue;
        taxonomy.languages.push_back(title.substr(prefix.size()));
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

Taxonomy read_taxonomy(const std::string& path, const std::string& encoding) {
    return at_place(path, [&] { return parse_taxonomy(read_text(path, encoding, limits::unpacked_file_bytes)); });
}

}  // namespace pandect
