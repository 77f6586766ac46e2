#include "formats/label_separator.h"

#include <array>
#include <map>
#include <set>

#include "base/error.h"
#include "base/strings.h"

namespace pandect {
namespace {

struct Separator {
    std::string_view text;
    std::string_view name;
};

constexpr std::array separators{Separator{"|", "bars"}, Separator{";", "semicolons"}, Separator{",", "commas"},
                                Separator{" ", "spaces"}};

/// What the distinct cells that hold one separator say of it. The shares are of all their parts.
struct Signs {
    std::size_t cells = 0;
    std::string example;
    double standing_alone = 0;  ///< Parts that are a whole label somewhere.
    double recurring = 0;       ///< Parts that are also in another cell.
    bool are_codes = true;      ///< Every part has a digit.
    bool in_any_order = false;  ///< Two cells have the same parts, which two names would hardly have.
};

Signs signs_of(const std::set<std::string>& cells, std::string_view separator,
               const std::function<bool(const std::string&)>& is_label) {
    std::vector<std::set<std::string>> lists;
    std::map<std::string, std::size_t> holders;
    Signs signs;
    for (const std::string& cell : cells) {
        const LabelNames parts = split_trimmed(cell, separator);
        const std::set<std::string> distinct(parts.begin(), parts.end());
        for (const std::string& part : distinct) ++holders[part];
        if (distinct.size() < 2) continue;
        lists.push_back(distinct);
        if (signs.cells++ == 0) signs.example = cell;
    }
    double parts = 0;
    for (const std::set<std::string>& list : lists) {
        for (const std::string& part : list) {
            ++parts;
            signs.standing_alone += is_label(part) ? 1 : 0;
            signs.recurring += holders[part] > 1 ? 1 : 0;
            signs.are_codes &= part.find_first_of("0123456789") != part.npos;
        }
    }
    signs.standing_alone /= std::max(parts, 1.0);
    signs.recurring /= std::max(parts, 1.0);
    signs.in_any_order = std::set(lists.begin(), lists.end()).size() < lists.size();
    return signs;
}

}  // namespace

std::string find_label_separator(std::span<const CorpusRow> rows, const CorpusOptions& options) {
    constexpr double nearly_all = 0.85;
    constexpr double most = 0.7;
    const auto& is_known = options.is_known_label;
    std::set<std::string> cells;
    std::set<std::string> labels;
    for (const CorpusRow& row : rows) {
        labels.insert(row.labels.begin(), row.labels.end());
        if (row.has_undivided_cell && !(is_known && is_known(row.labels[0]))) cells.insert(row.labels[0]);
    }
    const auto is_label = [&](const std::string& part) { return is_known ? is_known(part) : labels.contains(part); };

    for (const auto [separator, name] : separators) {
        const Signs signs = signs_of(cells, separator, is_label);
        if (is_known) {
            if (signs.standing_alone >= most) return std::string(separator);
            continue;
        }
        // Names share words all the time, so a space needs more to show for it.
        const bool is_space = separator == " ";
        if (signs.standing_alone >= nearly_all && (!is_space || signs.in_any_order)) return std::string(separator);
        const bool in_doubt = is_space ? signs.standing_alone >= most || (signs.are_codes && signs.recurring >= most)
                                       : signs.recurring >= most;
        if (signs.cells < 2 || !in_doubt) continue;
        throw Error("labels such as " + in_quotes(signs.example) + " may be several, divided by " + std::string(name) +
                    "; give " + in_quotes(separator) + ", or " + (separator == "|" ? "\"#\"" : "\"|\"") +
                    " to keep each whole, with " + option_name("label-separator"));
    }
    return {};
}

}  // namespace pandect
