#pragma once

#include <map>
#include <string>

#include "text/unicode.h"

namespace pandect {

/// Numbers namesakes, as "lease.pdf" and "lease (2).pdf".
class FreeNames {
public:
    std::string take(const std::string& stem, const std::string& extension = {}) {
        std::size_t& number = last_numbers_[caseless(stem + extension)];
        if (number++ == 0) return stem + extension;
        while (true) {
            std::string name = stem + " (" + std::to_string(number) + ")";
            name += extension;
            if (last_numbers_.emplace(caseless(name), 1).second) return name;
            ++number;
        }
    }

private:
    std::map<std::u32string, std::size_t> last_numbers_;
};

}  // namespace pandect
