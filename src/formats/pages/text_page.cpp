#include "formats/pages/text_page.h"

#include <set>
#include <utility>

#include "formats/pages/furniture.h"
#include "text/unicode.h"
#include "text/words.h"

namespace pandect {
namespace {

bool is_hyphen(char32_t code) { return code == U'-' || code == U'\u2010'; }

/// Greek gazettes break words with a minus sign.
bool breaks_words(char32_t code) { return is_hyphen(code) || code == U'\u00AD' || code == U'\u2212'; }

bool ends_in_broken_word(std::string_view line) {
    const std::u32string codes = code_points(line.substr(line.size() - std::min<std::size_t>(line.size(), 12)));
    return codes.size() >= 2 && breaks_words(codes.back()) && is_letter(codes[codes.size() - 2]);
}

/// The letters on either side of a hyphen.
struct Halves {
    std::u32string_view start;
    std::u32string_view end;

    Halves(std::u32string_view text, std::size_t hyphen, std::size_t resumed) {
        std::size_t first = hyphen;
        while (first > 0 && is_letter(text[first - 1])) --first;
        std::size_t last = resumed;
        while (last < text.size() && is_letter(text[last])) ++last;
        start = text.substr(first, hyphen - first);
        end = text.substr(resumed, last - resumed);
    }

    bool are_words() const { return !start.empty() && !end.empty(); }
    std::u32string compound() const { return caseless(to_utf8(start) + '-' + to_utf8(end)); }

    bool begin_a_name() const {
        return is_upper_case(end[0]) &&
               (std::ranges::any_of(start, is_lower_case) || std::ranges::any_of(end, is_lower_case));
    }
};

/// A hyphen belongs in "Jean-Pierre", and in a word that the document also hyphenates within a line.
PagedText with_whole_words(std::u32string_view text, std::span<const std::size_t> page_starts) {
    std::set<std::u32string> compounds;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!is_hyphen(text[at])) continue;
        if (const Halves halves(text, at, at + 1); halves.are_words()) compounds.insert(halves.compound());
    }
    PagedText paged;
    auto& [whole, starts] = paged;
    for (std::size_t at = 0; at < text.size(); ++at) {
        while (starts.size() < page_starts.size() && page_starts[starts.size()] <= at)
            starts.push_back(static_cast<std::uint32_t>(whole.size()));
        if (breaks_words(text[at]) && text.substr(at + 1).starts_with(U'\n')) {
            if (const Halves halves(text, at, at + 2); halves.are_words()) {
                if (halves.begin_a_name() || compounds.contains(halves.compound())) whole += '-';
                ++at;
                continue;
            }
        }
        if (text[at] != 0) append_utf8(whole, text[at]);
    }
    starts.resize(page_starts.size(), static_cast<std::uint32_t>(whole.size()));
    return paged;
}

}  // namespace

PagedText join_pages(std::vector<TextPage> pages) {
    for (TextPage& page : pages) drop_line_numbers(page);
    drop_running_heads(pages);
    std::string text;
    std::string waiting;
    std::set<std::string_view> earlier_asides;
    std::vector<std::size_t> starts;
    std::u32string codes;
    for (const TextPage& page : pages) {
        const std::size_t begin = text.size();
        starts.push_back(codes.size());
        for (const TextLine& line : page.lines) text.append(text.empty() ? "" : "\n").append(line.text);
        for (const std::string& aside : page.asides) {
            if (!earlier_asides.contains(aside)) waiting.append("\n").append(aside);
        }
        earlier_asides.insert(page.asides.begin(), page.asides.end());
        if (!ends_in_broken_word(text) || &page == &pages.back()) text += std::exchange(waiting, {});
        check_document_size(text.size());
        codes += code_points(std::string_view(text).substr(begin == 0 && text.starts_with('\n') ? 1 : begin));
    }
    return with_whole_words(codes, starts);
}

}  // namespace pandect
