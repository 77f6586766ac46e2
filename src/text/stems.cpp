#include "text/stems.h"

#include "text/unicode.h"

namespace pandect {
namespace {

/// The byte length of the first `count` letters.
std::size_t prefix_size(std::string_view word, int count) {
    std::size_t at = 0;
    while (count-- > 0 && at < word.size()) next_code_point(word, at);
    return at;
}

}  // namespace

std::string_view stem_of(std::string_view word) {
    constexpr std::u32string_view endings = U"aeiouysnαεηιουωσν";
    constexpr int longest_ending = 3;
    const std::size_t shortest = prefix_size(word, 3);
    for (int removed = 0; removed < longest_ending && word.size() > shortest; ++removed) {
        const std::size_t last = word.size() - (static_cast<unsigned char>(word.back()) < 0x80 ? 1 : 2);
        if (std::size_t at = last; endings.find(next_code_point(word, at)) == std::u32string_view::npos) break;
        word = word.substr(0, last);
    }
    return word;
}

std::string_view root_of(std::string_view stem) { return stem.substr(0, prefix_size(stem, 5)); }

}  // namespace pandect
