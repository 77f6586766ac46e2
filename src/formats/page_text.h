#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace pandect {

/// Gathers the document in a web page from its tags and texts, and leaves out the site around it. libxml2 and
/// htmlparser2 mend missing tags differently, so both pass on only what the page has. Names are in lower case.
class PageText {
public:
    /// Throws past the limit on nesting.
    void open(std::string_view tag);
    /// Of the element just opened.
    void attribute(std::string_view name, std::string_view value);
    void add(std::string_view text);
    /// With all that was left open inside it.
    void close(std::string_view tag);

    /// A line for each block, from the narrowest region that has any text.
    std::string text() const;

private:
    /// Each is narrower than the one before.
    enum Region : std::uint8_t { page, main_content, eur_lex_act };

    struct Element {
        std::string tag;
        Region region = page;
        bool skipped = false;
        bool in_article = false;  ///< There, a header or a footer belongs to the text and not to the site.
        bool keeps_lines = false;
        bool is_block = false;
    };

    /// Closes the innermost of these elements, unless one of the `fences` lies inside it.
    void close_any(std::string_view tags, std::string_view fences);
    void close_implied_by(std::string_view tag);
    void close_down_to(std::size_t depth);
    void close_if_empty_by_nature();

    /// `gap` is a space or a line end. Gaps never pile up, and the line end wins.
    void separate(char gap);

    std::vector<Element> open_{Element{}};
    std::map<std::string, std::vector<std::size_t>, std::less<>> depths_;  ///< Of the open elements, by their tags.
    std::array<std::string, eur_lex_act + 1> texts_;
};

}  // namespace pandect
