#include "formats/page_text.h"

#include <algorithm>
#include <initializer_list>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"

namespace pandect {
namespace {

bool among(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

bool is_never_text(std::string_view tag) {
    return among(tag, {"script", "style", "title", "template", "noscript", "noframes", "iframe", "svg", "xml", "nav",
                       "dialog", "button", "select", "textarea", "del"});
}

bool is_block(std::string_view tag) {
    return among(tag, {"p",      "div",    "td",      "th",      "tr",         "table",  "caption", "br",
                       "hr",     "li",     "ul",      "ol",      "dl",         "dt",     "dd",      "h1",
                       "h2",     "h3",     "h4",      "h5",      "h6",         "pre",    "main",    "article",
                       "header", "footer", "section", "aside",   "address",    "center", "figure",  "figcaption",
                       "form",   "legend", "details", "summary", "blockquote", "nav",    "fieldset"});
}

bool hides(std::string_view style) {
    std::string plain = ascii_lower(style);
    std::erase(plain, ' ');
    return plain.find("display:none") != plain.npos || plain.find("visibility:hidden") != plain.npos ||
           plain.find("mso-hide:all") != plain.npos;
}

constexpr std::string_view cells_and_tables = "td th table caption";

}  // namespace

void PageText::open(std::string_view tag) {
    close_if_empty_by_nature();
    close_implied_by(tag);
    if (open_.size() > limits::html_depth) {
        throw Error("the page nests deeper than the limit of " + std::to_string(limits::html_depth) + " levels");
    }
    Element& element = open_.emplace_back(Element(open_.back()));
    element.tag = tag;
    depths_[element.tag].push_back(open_.size() - 1);
    element.skipped |= is_never_text(tag) || (!element.in_article && among(tag, {"header", "footer", "aside"}));
    element.in_article |= among(tag, {"main", "article", "section"});
    element.keeps_lines |= tag == "pre";
    element.is_block = is_block(tag);
    if (element.is_block) separate('\n');
    // A footnote's number is not a part of the word before it.
    if (tag == "sup") separate(' ');
    if (tag == "main") element.region = std::max(element.region, main_content);
}

void PageText::attribute(std::string_view name, std::string_view value) {
    Element& element = open_.back();
    if (name == "role") {
        element.skipped |= among(value, {"navigation", "banner", "contentinfo", "search", "menu", "menubar", "dialog"});
        if (value == "main") element.region = std::max(element.region, main_content);
    } else if (name == "id") {
        // EUR-Lex puts a banner above its older acts, and its portal holds any act in this tab.
        element.skipped |= value == "banner";
        if (value == "textTabContent") element.region = eur_lex_act;
    } else {
        element.skipped |= (name == "hidden" && value != "until-found") || (name == "style" && hides(value));
    }
    element.in_article |= element.region != page;
}

void PageText::add(std::string_view text) {
    close_if_empty_by_nature();
    const Element& element = open_.back();
    if (element.skipped) return;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \t\n\r\f", begin), text.size());
        for (std::size_t region = page; region <= element.region; ++region) {
            texts_[region] += text.substr(begin, end - begin);
        }
        if (end < text.size()) separate(element.keeps_lines && text[end] == '\n' ? '\n' : ' ');
        begin = end + 1;
    }
}

void PageText::close(std::string_view tag) {
    close_if_empty_by_nature();
    if (tag == "p" || tag == "br") separate('\n');
    // A stray end tag in a cell must not end the table.
    close_any(tag, is_listed(tag, "div p span font") ? cells_and_tables : "");
}

void PageText::close_any(std::string_view tags, std::string_view fences) {
    const auto innermost = [&](std::string_view names) {
        std::size_t depth = 0;
        for (const std::string_view name : tokens_of(names)) {
            const auto own = depths_.find(name);
            if (own != depths_.end()) depth = std::max(depth, own->second.back());
        }
        return depth;
    };
    if (const std::size_t depth = innermost(tags); depth > 0 && depth >= innermost(fences)) close_down_to(depth);
}

void PageText::close_implied_by(std::string_view tag) {
    if (is_block(tag) && tag != "br") close_any("p", cells_and_tables);
    if (tag == "li") close_any("li", "ul ol menu table");
    if (tag == "dt" || tag == "dd") close_any("dt dd", "dl table");
    if (tag == "td" || tag == "th") close_any("td th", "table");
    if (tag == "tr") close_any("tr", "table");
    if (tag == "a" || tag == "option") close_any(tag, cells_and_tables);
    if (tag == "input") close_any("select", cells_and_tables);
}

void PageText::close_down_to(std::size_t depth) {
    for (; open_.size() > depth; open_.pop_back()) {
        if (open_.back().is_block) separate('\n');
        const auto own = depths_.find(open_.back().tag);
        own->second.pop_back();
        if (own->second.empty()) depths_.erase(own);
    }
}

/// Such an element stays open only for its attributes.
void PageText::close_if_empty_by_nature() {
    if (is_listed(open_.back().tag, "area base br col embed hr img input link meta param source track wbr")) {
        close_down_to(open_.size() - 1);
    }
}

void PageText::separate(char gap) {
    for (std::string& text : texts_) {
        if (text.empty() || text.back() == '\n') continue;
        if (text.back() == ' ') text.pop_back();
        text += gap;
    }
}

std::string PageText::text() const {
    std::string_view narrowest;
    for (const std::string& text : texts_) {
        if (!trim(text).empty()) narrowest = trim(text);
    }
    return std::string(narrowest);
}

}  // namespace pandect
