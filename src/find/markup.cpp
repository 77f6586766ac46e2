#include "find/markup.h"

#include "text/unicode.h"

namespace pandect {

Markup::Markup(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const char32_t code = next_code_point(text, at);
        if (std::u32string_view(U"&<>\"'").find(code) != std::u32string_view::npos) {
            html_ += "&#" + std::to_string(static_cast<unsigned>(code)) + ';';
        } else {
            append_utf8(html_, code < ' ' && code != '\n' && code != '\t' && code != '\r' ? U' ' : code);
        }
    }
}

Markup Markup::trusted(std::string html) {
    Markup markup;
    markup.html_ = std::move(html);
    return markup;
}

Markup Markup::element(std::string_view opening, const Markup& content) {
    const std::string name(opening.substr(0, opening.find(' ')));
    return trusted('<' + std::string(opening) + '>' + content.html_ + "</" + name + '>');
}

Markup& Markup::operator+=(const Markup& more) {
    html_ += more.html_;
    return *this;
}

Markup table_of(const std::vector<Markup>& headings, const std::vector<std::vector<Markup>>& rows) {
    const auto row_of = [](const std::vector<Markup>& cells, std::string_view tag) {
        Markup row;
        for (const Markup& cell : cells) row += Markup::element(tag, cell);
        return Markup::element("tr", row) + "\n";
    };
    Markup body;
    for (const std::vector<Markup>& cells : rows) body += row_of(cells, "td");
    return Markup::element("table", Markup::element("thead", row_of(headings, "th")) + Markup::element("tbody", body));
}

}  // namespace pandect
