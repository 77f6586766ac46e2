#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace boost::property_tree::detail::rapidxml {
template <class Character>
class xml_node;
}

namespace pandect {

/// An element or a text. Names have no prefix. An absent node can be asked anything, and has nothing.
class XmlNode {
public:
    using Parsed = boost::property_tree::detail::rapidxml::xml_node<char>;

    explicit XmlNode(const Parsed* node = nullptr) : node_(node) {}

    explicit operator bool() const { return node_ != nullptr; }
    bool operator==(const XmlNode&) const = default;

    bool is_text() const;
    /// Empty for a text.
    std::string_view name() const;
    /// Of a text, or of all the texts inside an element.
    std::string text() const;

    std::string_view attribute(std::string_view name) const;
    /// Office's "r:id", which an element may have beside an "id".
    std::string_view relation(std::string_view name = "id") const;

    XmlNode child(std::string_view name) const;
    XmlNode descendant(std::string_view name) const;

    // A node is also a range of its children, and an iterator over its siblings.
    XmlNode begin() const;
    XmlNode end() const { return XmlNode(); }
    XmlNode operator*() const { return *this; }
    XmlNode& operator++();

private:
    const Parsed* node_;
};

/// The parser knows no entities but XML's own five, and has no way to open anything.
class XmlDocument {
public:
    /// Throws if it is not well formed, or is past a limit. An empty text has an absent root.
    explicit XmlDocument(std::string utf8);

    XmlNode root() const;

private:
    struct Tree;
    std::shared_ptr<Tree> tree_;
};

}  // namespace pandect
