#include "formats/pages/furniture.h"

#include <map>
#include <set>
#include <span>

#include "base/hash.h"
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
        const bool is_apart = word == text || page.lines[line].has_word_apart.at(at_end ? 1 : 0);
        const std::optional<std::uint64_t> number = is_apart && word.size() <= 3 ? parse_whole(word) : std::nullopt;
        if (number)
            found.push_back(
                {line, *number, std::string(trim(text.substr(at_end ? 0 : word.size(), text.size() - word.size())))});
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
    return written == 0 ? chain.size() >= 10
                        : chain.back().number - chain.front().number >= 3 && chain.size() >= 3 &&
                              words >= 4 * written && continued * 4 >= written;
}

/// What a line in the margin may have in common with those of other pages.
struct HeadMarks {
    /// Left and right pages may have them in another order.
    std::string words;
    /// Each of its numbers as it stands, and as its distance from the page's own.
    std::vector<std::array<std::string, 2>> numbers;

    HeadMarks(const TextLine& line, std::size_t page) {
        std::u32string letters = code_points(line.text);
        std::u32string digits = letters;
        std::ranges::replace_if(letters, [](char32_t code) { return !is_letter(code); }, U' ');
        std::ranges::replace_if(digits, [](char32_t code) { return code < U'0' || code > U'9'; }, U' ');
        std::vector<std::string> sorted = split_trimmed(to_utf8(letters), " ");
        std::ranges::sort(sorted);
        words = join(sorted, " ");
        const std::vector<std::string> found = split_trimmed(to_utf8(digits), " ");
        // A page's number alone may start again with each annex.
        if (words.empty() && found.size() == 1) return;
        const std::string key = std::to_string(hash_of(words));
        for (const std::string& number : found) {
            numbers.push_back(
                {join({key, number}, "="), join({key, std::to_string(parse_whole(number).value_or(0) - page)}, "+")});
        }
    }
};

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
    for (std::size_t at = 0; at < pages.size(); ++at) {
        std::set<std::string> marks;
        for (const TextLine& line : pages[at].lines) {
            if (!is_in_margin(line, pages[at])) continue;
            const HeadMarks own(line, at);
            marks.insert(own.words);
            for (const auto& forms : own.numbers) marks.insert(forms.begin(), forms.end());
        }
        for (const std::string& mark : marks) ++page_counts[mark];
    }
    const std::size_t least_repeats = std::max<std::size_t>(3, (pages.size() + 2) / 3);
    const auto recurs = [&](const std::string& mark) { return page_counts[mark] >= least_repeats; };
    for (std::size_t at = 0; at < pages.size(); ++at) {
        std::erase_if(pages[at].lines, [&](const TextLine& line) {
            if (!is_in_margin(line, pages[at]) || (at == 0 && line.y < pages[at].height / 2)) return false;
            // A table's rows have the same words too, but their figures neither stay nor count the pages.
            const HeadMarks own(line, at);
            return recurs(own.words) && std::ranges::all_of(own.numbers, [&](const auto& forms) {
                       return recurs(forms[0]) || recurs(forms[1]);
                   });
        });
    }
}

}  // namespace pandect
