#include "formats/sha256.h"

#include <boost/hash2/sha2.hpp>

namespace pandect {

std::string sha256_of(std::string_view bytes) {
    boost::hash2::sha2_256 hash;
    hash.update(bytes.data(), bytes.size());
    return to_string(hash.result());
}

}  // namespace pandect
