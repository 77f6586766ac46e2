#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "io/archive_reader.h"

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

/// Both stream, open nothing that the file refers to, and throw with the line and the cause. The members of a list are
/// read, but the list's own links are not given: a taxonomy has no use for them.
void read_rdf_xml(const Blocks& blocks, const TakeTriple& take);
void read_turtle(const Blocks& blocks, const TakeTriple& take);

/// As written, if there is no base or it is not a relative reference.
std::string resolve_uri(const std::string& reference, const std::string& base);

}  // namespace pandect
