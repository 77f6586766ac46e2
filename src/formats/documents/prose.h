#pragma once

#include <string>
#include <string_view>

namespace pandect {

/// A document's text as it is gathered. It is refused as soon as it passes the limit.
class Prose {
public:
    void add(std::string_view text);
    /// For markup in which any run of white space is one space.
    void add_collapsed(std::string_view text);
    void end_word();
    void end_line();
    void add_line(std::string_view text);
    /// For headers and footers: each line once, and none that is only a page's number.
    void add_new_lines(std::string_view text);

    /// Without white space at either end.
    std::string text() const;
    std::size_t size() const { return text_.size(); }

private:
    std::string text_;
};

}  // namespace pandect
