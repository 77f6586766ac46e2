#include "formats/documents/xml.h"

#include <boost/property_tree/detail/rapidxml.hpp>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"

namespace pandect {
namespace {

namespace rapidxml = boost::property_tree::detail::rapidxml;

std::string_view whole_name(const rapidxml::xml_base<char>& named) { return {named.name(), named.name_size()}; }
std::string_view value_of(const rapidxml::xml_base<char>& named) { return {named.value(), named.value_size()}; }
std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

Error damaged_xml() { return Error("the file is damaged: its XML cannot be read"); }

/// The last byte of the tag, comment or declaration that starts at `at`.
std::size_t end_of_markup(std::string_view xml, std::size_t at) {
    const std::string_view rest = xml.substr(at);
    if (rest.starts_with("<!--")) return xml.find("-->", at + 4);
    if (rest.starts_with("<![CDATA[")) return xml.find("]]>", at);
    if (rest.starts_with("<?")) return xml.find("?>", at + 2);
    if (rest.starts_with("<!")) return xml.find_first_of("<>", at + 1) - 1;
    for (; (at = xml.find_first_of("\"'<>", at + 1)) != xml.npos && xml[at] != '>';) {
        const bool starts_value = xml[at] != '<' && xml[xml.find_last_not_of(" \t\r\n", at - 1)] == '=';
        at = starts_value ? xml.find(xml[at], at + 1) : xml.npos;
        if (at == xml.npos) throw damaged_xml();
    }
    return at;
}

/// The parser calls itself for each level and keeps every node, so both are counted first.
void check_xml_size(std::string_view xml) {
    const auto marks = std::ranges::count(xml, '<') + std::ranges::count(xml, '=');
    if (static_cast<std::size_t>(marks) > limits::xml_marks) {
        throw Error("the XML has more than the limit of " + counted(limits::xml_marks, "tag") + " and attributes");
    }
    std::size_t depth = 0;
    for (std::size_t at = 0; (at = xml.find('<', at)) != xml.npos; ++at) {
        const std::size_t end = end_of_markup(xml, at);
        if (end >= xml.size()) throw damaged_xml();
        if (xml[at + 1] == '/') {
            if (depth > 0) --depth;
        } else if (xml[at + 1] != '!' && xml[at + 1] != '?' && xml[end - 1] != '/' && ++depth > limits::xml_depth) {
            throw Error("the XML nests deeper than the limit of " + counted(limits::xml_depth, "level"));
        }
        at = end;
    }
}

}  // namespace

struct XmlDocument::Tree {
    std::string text;
    rapidxml::xml_document<char> nodes;
};

XmlDocument::XmlDocument(std::string utf8) : tree_(std::make_shared<Tree>()) {
    check_xml_size(tree_->text = std::move(utf8));
    try {
        constexpr int flags = rapidxml::parse_no_string_terminators | rapidxml::parse_no_element_values |
                              rapidxml::parse_validate_closing_tags;
        tree_->nodes.parse<flags>(tree_->text.data());
    } catch (const rapidxml::parse_error&) {
        throw damaged_xml();
    }
}

XmlNode XmlDocument::root() const { return XmlNode(tree_->nodes.first_node()); }

bool XmlNode::is_text() const { return node_ != nullptr && node_->type() != rapidxml::node_element; }

std::string_view XmlNode::name() const { return node_ == nullptr ? "" : without_prefix(whole_name(*node_)); }

std::string XmlNode::text() const {
    if (is_text()) return std::string(value_of(*node_));
    std::string all;
    for (const XmlNode inner : *this) all += inner.text();
    return all;
}

std::string_view XmlNode::attribute(std::string_view name) const {
    for (auto* own = node_ == nullptr ? nullptr : node_->first_attribute(); own; own = own->next_attribute()) {
        if (without_prefix(whole_name(*own)) == name) return value_of(*own);
    }
    return {};
}

std::string_view XmlNode::relation(std::string_view name) const {
    for (auto* own = node_ == nullptr ? nullptr : node_->first_attribute(); own; own = own->next_attribute()) {
        if (whole_name(*own) != name && without_prefix(whole_name(*own)) == name) return value_of(*own);
    }
    return {};
}

XmlNode XmlNode::child(std::string_view name) const {
    for (const XmlNode inner : *this) {
        if (inner.name() == name) return inner;
    }
    return XmlNode();
}

XmlNode XmlNode::descendant(std::string_view name) const {
    for (const XmlNode inner : *this) {
        if (const XmlNode found = inner.name() == name ? inner : inner.descendant(name)) return found;
    }
    return XmlNode();
}

XmlNode XmlNode::begin() const { return XmlNode(node_ == nullptr ? nullptr : node_->first_node()); }

XmlNode& XmlNode::operator++() {
    node_ = node_->next_sibling();
    return *this;
}

}  // namespace pandect
