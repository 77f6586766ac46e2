#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace pandect::lexical {

using Lines = std::vector<std::string_view>;

/// Each line without its line feed, empty ones too.
inline Lines lines_of(std::string_view text) {
    Lines lines;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find('\n', begin), text.size());
        lines.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return lines;
}

}  // namespace pandect::lexical
