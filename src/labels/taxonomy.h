#pragma once

#include <string>
#include <vector>

namespace pandect {

struct Concept {
    std::string id;
    std::string name;
    std::string parent;                     ///< An id; empty at the top.
    std::vector<std::string> translations;  ///< One name for each language of the taxonomy; empty where it has none.
};

/// A filing scheme as its owner describes it. It may list labels that no document has.
struct Taxonomy {
    std::vector<std::string> languages;
    std::vector<Concept> concepts;
};

}  // namespace pandect
