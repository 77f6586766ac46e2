#include "files/corpus_parts.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/strings.h"
#include "formats/file_kind.h"
#include "text/words.h"

namespace pandect {
namespace {

/// What the parts of one corpus have in common.
struct Family {
    std::size_t depth;
    std::string folder;
    std::string other_words;
    auto operator<=>(const Family&) const = default;
};

struct PartName {
    Split split;
    std::string other_words;
};

/// Such as "dev", "eurlex_test.txt", "cooking.train" or "train-00000-of-00002.parquet".
std::optional<PartName> part_name(std::string_view name) {
    const std::string lower = ascii_lower(name);
    std::optional<Split> split;
    std::string other_words;
    for (const std::string_view word : tokens_of(lower, "-_. ")) {
        if (const auto called = split_called(word)) {
            split = called;
        } else if (!is_number(word) && word != "gz" && word != "xz" && word != "json") {
            other_words += word;
        }
    }
    if (!split) return std::nullopt;
    // A document, which a .json file may be, can have such a word in its title by chance.
    const std::string extension = content_extension(lower);
    if (is_rich_extension(extension) && !is_listed(other_words, "xlsx ods")) return std::nullopt;
    return PartName{*split, holds_rows(extension) && extension != ".json" ? "" : other_words};
}

}  // namespace

std::string split_name(Split split) { return std::array{"train", "dev", "test"}.at(static_cast<std::size_t>(split)); }

std::optional<Split> split_called(std::string_view word) {
    if (word == "train") return Split::train;
    if (word == "dev" || word == "val" || word == "valid" || word == "validate" || word == "validation")
        return Split::dev;
    return word == "test" ? std::optional(Split::test) : std::nullopt;
}

Parts find_parts(std::span<const std::string> names) {
    std::map<Family, Parts> families;
    for (const std::string& name : names) {
        for (std::size_t depth = 0; const std::string_view step : tokens_of(name, "/")) {
            const auto begin = static_cast<std::size_t>(step.data() - name.data());
            if (const auto part = part_name(step)) {
                const std::string within = name.substr(std::min(begin + step.size() + 1, name.size()));
                families[{depth, name.substr(0, begin), part->other_words}][part->split].push_back({name, within});
            }
            ++depth;
        }
    }
    std::erase_if(families, [](const auto& family) { return family.second.size() < 2; });
    if (families.empty()) return {};
    const auto& [family, parts] = *families.begin();
    if (const auto rival = std::next(families.begin()); rival != families.end() && rival->first.depth == family.depth) {
        throw Error("holds more than one corpus, such as " + parts.begin()->second.front().name + " and " +
                    rival->second.begin()->second.front().name + "; add the folder or file that you want to the path");
    }
    return parts;
}

}  // namespace pandect
