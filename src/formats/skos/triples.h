#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "formats/blocks.h"

namespace pandect {

inline constexpr std::string_view rdf_namespace = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
inline constexpr std::string_view skos_namespace = "http://www.w3.org/2004/02/skos/core#";
inline constexpr std::string_view rdf_type = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type";

/// One RDF statement. A resource is its URI, and a blank node's name begins with "_:".
struct Triple {
    std::string_view subject;
    std::string_view predicate;
    std::string_view object;
    bool is_literal = false;
    std::string_view language;
};

using TakeTriple = std::function<void(const Triple&)>;

/// Gives the reference as written, if there is no base or it is not relative. Each platform has a library for this.
using ResolveUri = std::string (*)(const std::string& reference, const std::string& base);

/// It streams, opens nothing that the file refers to, and throws with the line and the cause. The members of a list are
/// read, but the list's own links are not given: a taxonomy has no use for them.
void read_turtle(const Blocks& blocks, const TakeTriple& take, ResolveUri resolve_uri);

}  // namespace pandect
