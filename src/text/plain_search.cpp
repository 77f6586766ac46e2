#include "text/plain_search.h"

#include <algorithm>
#include <utility>

#include "text/word_folder.h"

namespace pandect {
namespace {

/// Appends a text's plain form, and calls `visit(source)` after each word until that returns false.
template <typename Visit>
void fold_plainly(std::string_view utf8, std::string& plain, Visit&& visit) {
    WordFolder folder(utf8, {}, plain);
    bool follows_unspaced = true;
    for (std::size_t end = 0, begin = find_word(utf8, 0); begin < utf8.size(); begin = find_word(utf8, end)) {
        std::size_t next = begin;
        const char32_t first = next_code_point(utf8, next);
        const bool unspaced = char_info(first).kind == CharKind::ideograph || is_unspaced(first);
        // Such scripts have no spaces, and break their lines anywhere.
        if (!std::exchange(follows_unspaced, unspaced) && !unspaced) plain += ' ';
        end = folder.fold(begin);
        if (!visit(ByteRange{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)})) return;
    }
}

}  // namespace

std::string plain_form(std::string_view utf8) {
    std::string plain;
    fold_plainly(utf8, plain, [](ByteRange) { return true; });
    return plain;
}

PlainQuery::PlainQuery(std::string_view typed) {
    constexpr std::u32string_view quotation_marks = U"\"“”„«»「」";
    constexpr std::u32string_view spaces = U" \t\r\n\u00A0\u3000";
    std::string phrase;
    bool is_quoted = false;
    const auto close = [&] {
        std::string plain = plain_form(std::exchange(phrase, {}));
        if (!plain.empty() && std::ranges::count(phrases_, plain) == 0) phrases_.push_back(std::move(plain));
    };
    for (const char32_t code : code_points(typed)) {
        const bool is_mark = quotation_marks.find(code) != quotation_marks.npos;
        is_quoted ^= is_mark;
        if (is_mark || (!is_quoted && spaces.find(code) != spaces.npos)) close();
        append_utf8(phrase, code);
    }
    close();
}

bool PlainQuery::matches(std::string_view plain) const {
    const auto is_held = [&](const std::string& phrase) { return plain.find(phrase) != plain.npos; };
    return !phrases_.empty() && std::ranges::all_of(phrases_, is_held);
}

std::vector<ByteRange> PlainQuery::places_in(std::string_view utf8, std::string_view plain, std::size_t most) const {
    std::vector<std::pair<std::size_t, std::size_t>> hits;
    for (const std::string& phrase : phrases_) {
        std::size_t at = plain.find(phrase);
        for (std::size_t count = 0; count < most && at != plain.npos;
             ++count, at = plain.find(phrase, at + phrase.size()))
            hits.emplace_back(at, at + phrase.size());
    }
    std::ranges::sort(hits);
    hits.resize(std::min(hits.size(), most));

    // A place takes in the whole of each word that it touches, and places that meet are one.
    std::vector<ByteRange> places;
    std::string folded;
    auto hit = hits.begin();
    std::size_t open_until = 0;
    std::size_t word_start = 0;
    fold_plainly(utf8, folded, [&](ByteRange source) {
        bool is_inside = word_start < open_until;
        for (; hit != hits.end() && hit->first < folded.size(); ++hit) {
            if (!std::exchange(is_inside, true)) places.push_back(source);
            open_until = std::max(open_until, hit->second);
        }
        if (is_inside) places.back().end = source.end;
        word_start = folded.size();
        return hit != hits.end() || word_start < open_until;
    });
    return places;
}

}  // namespace pandect
