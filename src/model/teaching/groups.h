#pragma once

#include <string>
#include <vector>

#include "base/workers.h"
#include "text/inputs.h"

namespace pandect {

struct Group {
    std::vector<std::string> words;  ///< Those that tell it from the others, most telling first, as they are written.
    Ids rows;
};

/// Divides a pile into up to `count` groups by k-means, largest first. A count of 0 suits the pile's size.
std::vector<Group> find_groups(Inputs texts, Id count, const Workers& workers);

}  // namespace pandect
