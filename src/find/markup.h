#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pandect {

/// A piece of HTML. A string that joins it is escaped, so a user's text cannot become markup by an oversight.
class Markup {
public:
    Markup() = default;
    Markup(std::string_view text);
    Markup(const std::string& text) : Markup(std::string_view(text)) {}
    Markup(const char* text) : Markup(std::string_view(text)) {}

    /// Only for what we wrote ourselves.
    static Markup trusted(std::string html);

    /// `opening` is a tag's name, and any attributes of our own.
    static Markup element(std::string_view opening, const Markup& content);

    Markup& operator+=(const Markup& more);
    friend Markup operator+(Markup first, const Markup& second) { return std::move(first += second); }

    const std::string& html() const { return html_; }

private:
    std::string html_;
};

Markup table_of(const std::vector<Markup>& headings, const std::vector<std::vector<Markup>>& rows);

}  // namespace pandect
