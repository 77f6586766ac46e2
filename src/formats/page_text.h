#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pandect {

/// Gathers the document in a web page from what an HTML parser meets, and leaves out the site around it.
/// These rules serve libxml2 in the command line and htmlparser2 in JavaScript. Names are in lower case.
class PageText {
public:
    /// Throws past the limit on nesting.
    void open(std::string_view tag);
    /// Of the element just opened.
    void attribute(std::string_view name, std::string_view value);
    void add(std::string_view text);
    void close();

    /// A line for each block, from the narrowest region that has any text.
    std::string text() const;

private:
    /// Each is narrower than the one before.
    enum Region : std::uint8_t { page, main_content, eur_lex_act };

    struct Element {
        Region region = page;
        bool skipped = false;
        bool in_article = false;  ///< There, a header or a footer belongs to the text and not to the site.
        bool keeps_lines = false;
        bool is_block = false;
    };

    /// `gap` is a space or a line end. Gaps never pile up, and the line end wins.
    void separate(char gap);

    std::vector<Element> open_{Element{}};
    std::array<std::string, eur_lex_act + 1> texts_;
};

}  // namespace pandect
