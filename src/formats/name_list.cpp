#include "formats/name_list.h"

#include <set>

#include "base/error.h"
#include "base/strings.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// The length of a bullet, or of a number such as "3." or "3)", with the space after it.
std::size_t marker_size(std::string_view line) {
    for (const std::string_view bullet : {"- ", "* ", "-\t", "*\t", "•", "–", "·", "◦", "▪"}) {
        if (line.starts_with(bullet)) return bullet.size();
    }
    const std::size_t digits = line.find_first_not_of("0123456789");
    const bool is_numbered = digits > 0 && digits < 4 && line.size() > digits + 1 &&
                             (line[digits] == '.' || line[digits] == ')') && trim(line.substr(digits + 1, 1)).empty();
    return is_numbered ? digits + 2 : 0;
}

/// A spreadsheet adds separators for empty cells, and quotes a cell that holds one.
std::string as_cell(std::string_view line) {
    line = trim(line.substr(0, line.find_last_not_of(",;\t ") + 1));
    if (line.size() < 2 || !line.starts_with('"') || !line.ends_with('"')) return std::string(line);
    std::string cell;
    for (std::size_t at = 1; at + 1 < line.size(); ++at) {
        if (line[at] == '"') {
            if (line[at + 1] != '"') return std::string(line);
            ++at;
        }
        cell += line[at];
    }
    return std::string(trim(cell));
}

/// People put a space after a comma, and programs do not.
bool has_cells(std::string_view name) {
    for (std::size_t at = 0; at + 1 < name.size(); ++at) {
        if (name[at] == '\t' || name[at] == ';' || (name[at] == ',' && name[at + 1] != ' ')) return true;
    }
    return false;
}

}  // namespace

bool is_ruler(std::string_view line) {
    line = trim(line);
    return line.starts_with("```") || (line.size() >= 3 && line.find_first_not_of("-=_") == line.npos);
}

Taxonomy parse_name_list(std::string_view text) {
    std::vector<std::string> names;
    visit_lines(text, [&](const Line& line) {
        if (std::string name = as_cell(line.text.substr(marker_size(line.text))); !name.empty() && !is_ruler(name))
            names.push_back(std::move(name));
        return true;
    });
    if (names.size() > 1 && names[0].ends_with(':')) names.erase(names.begin());
    if (names.size() == 1) {
        const std::size_t separator = std::min(names[0].find_first_of(";\t"), names[0].size());
        names = split_trimmed(names[0], separator < names[0].size() ? names[0].substr(separator, 1) : ",");
    } else if (2 * static_cast<std::size_t>(std::ranges::count_if(names, has_cells)) > names.size()) {
        throw Error(
            R"(this looks like a table, but it has no column "name" or "id"; add a header, or list one name a line)");
    }
    if (names.empty()) throw Error("the file is empty");

    Taxonomy taxonomy;
    std::set<std::u32string> seen;
    for (std::string& name : names) {
        if (seen.insert(caseless(name)).second) taxonomy.concepts.push_back({name, std::move(name)});
    }
    return taxonomy;
}

}  // namespace pandect
