#include <algorithm>

#include "lexicon/lexicon.h"

namespace pandect {

ByteRange Translation::source(ByteRange in_text) const {
    const auto last = static_cast<std::uint32_t>(std::min<std::size_t>(in_text.end, text.size()));
    const std::uint32_t first = std::min(in_text.begin, last);
    const auto english_begin = [](const Replacement& replacement) { return replacement.english.begin; };

    std::uint32_t begin = first;
    if (const auto after = std::ranges::upper_bound(replacements, first, {}, english_begin);
        after != replacements.begin()) {
        const auto [original, english] = after[-1];
        begin = first < english.end ? original.begin : original.end + (first - english.end);
    }
    if (first == last) return {begin, begin};

    std::uint32_t end = last;
    if (const auto after = std::ranges::lower_bound(replacements, last, {}, english_begin);
        after != replacements.begin()) {
        const auto [original, english] = after[-1];
        end = original.end + (last - std::min(last, english.end));
    }
    return {begin, end};
}

}  // namespace pandect
