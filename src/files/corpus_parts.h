#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/corpus.h"

namespace pandect {

std::string split_name(Split split);

/// The part that a word such as "train" or "validation" names.
std::optional<Split> split_called(std::string_view word);

struct PartFile {
    std::string name;
    std::string within;  ///< Its path from the part's folder. Empty if the file itself is named after the part.
};

using Parts = std::map<Split, std::vector<PartFile>>;

/// Sorts the files of a folder or an archive into parts. There are none unless two neighbours are named after different
/// parts and are otherwise alike, so a label called "train" is safe. Throws if several corpora lie side by side.
Parts find_parts(std::span<const std::string> names);

}  // namespace pandect
