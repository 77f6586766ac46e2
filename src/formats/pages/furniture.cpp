#include "formats/pages/furniture.h"

#include <map>
#include <set>
#include <span>

#include "base/strings.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// The share of a page's height, at its top and at its foot, where running heads and page numbers stand.
constexpr float head_margin = 0.09F;

struct NumberedLine {
    std::size_t line;
    std::uint64_t number;
    std::string rest;
};

std::vector<NumberedLine> numbered_lines(const TextPage& page, bool at_end) {
    std::vector<NumberedLine> found;
    for (std::size_t line = 0; line < page.lines.size(); ++line) {
        const std::string_view text = page.lines[line].text;
        const std::string_view word = at_end ? text.substr(text.rfind(' ') + 1) : text.substr(0, text.find(' '));
        const std::optional<std::uint64_t> number = word.size() <= 4 ? parse_whole(word) : std::nullopt;
        if (number) found.push_back({line, *number, std::string(trim(text.substr(at_end ? 0 : word.size(), text.size() - word.size())))});
    }
    return found;
}

bool counts_on(const NumberedLine& before, const NumberedLine& after) {
    const std::uint64_t step = after.number - before.number;
    const std::uint64_t lines = after.line - before.line;
    return (step == 1 || step == 5 || step == 10) && lines * 2 >= step && lines <= step * 2;
}

/// A table's rows, a list's items and an act's sections are numbered too, but each starts afresh.
bool is_running_text(const std::vector<NumberedLine>& chain) {
    std::size_t written = 0;
    std::size_t words = 0;
    std::size_t continued = 0;
    for (const NumberedLine& line : chain) {
        if (line.rest.empty()) continue;
        std::size_t first = 0;
        ++written;
        words += tokens_of(line.rest).size();
        continued += is_lower_case(next_code_point(line.rest, first)) ? 1 : 0;
    }
    return written == 0 ? chain.size() >= 10 : chain.size() >= 3 && words >= 4 * written && continued * 4 >= written;
}

/// Left and right pages may have them in another order, and the page's number among them.
std::string words_of_head(const TextLine& line) {
    std::u32string letters = code_points(line.text);
    std::ranges::replace_if(letters, [](char32_t code) { return !is_letter(code); }, U' ');
    std::vector<std::string> words = split_trimmed(to_utf8(letters), " ");
    std::ranges::sort(words);
    return join(words, " ");
}

}  // namespace

void drop_line_numbers(TextPage& page) {
    for (const bool at_end : {false, true}) {
        // A line of the text may begin with a number of its own, which must not break the count.
        constexpr std::size_t most_open_chains = 8;
        std::vector<std::vector<NumberedLine>> chains;
        for (NumberedLine& line : numbered_lines(page, at_end)) {
            const auto open = std::span(chains).last(std::min(chains.size(), most_open_chains));
            const auto chain = std::ranges::find_if(open, [&](const auto& own) { return counts_on(own.back(), line); });
            (chain == open.end() ? chains.emplace_back() : *chain).push_back(std::move(line));
        }
        for (const std::vector<NumberedLine>& chain : chains) {
            if (!is_running_text(chain)) continue;
            for (const NumberedLine& line : chain) page.lines[line.line].text = line.rest;
        }
        std::erase_if(page.lines, [](const TextLine& line) { return line.text.empty(); });
    }
}

void drop_running_heads(std::vector<TextPage>& pages) {
    const auto is_in_margin = [](const TextLine& line, const TextPage& page) {
        return line.y < head_margin * page.height || line.y > (1 - head_margin) * page.height;
    };
    std::map<std::string, std::size_t> page_counts;
    for (const TextPage& page : pages) {
        std::set<std::string> heads;
        for (const TextLine& line : page.lines) {
            if (is_in_margin(line, page)) heads.insert(words_of_head(line));
        }
        for (const std::string& head : heads) ++page_counts[head];
    }
    const std::size_t least_repeats = std::max<std::size_t>(3, (pages.size() + 2) / 3);
    for (TextPage& page : pages) {
        std::erase_if(page.lines, [&](const TextLine& line) {
            const bool is_title = &page == pages.data() && line.y < page.height / 2;
            return is_in_margin(line, page) && !is_title && page_counts[words_of_head(line)] >= least_repeats;
        });
    }
}

}  // namespace pandect
