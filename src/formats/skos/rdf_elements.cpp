#include "formats/skos/rdf_elements.h"

#include <optional>

#include "base/error.h"
#include "base/input_limits.h"

namespace pandect {
namespace {

/// RDF/XML alternates between elements that stand for nodes and elements that stand for their properties.
class RdfElements {
public:
    RdfElements(const std::function<XmlEvent()>& next, const TakeTriple& take, ResolveUri resolve_uri)
        : next_(next), take_(take), resolve_uri_(resolve_uri) {}

    void read() {
        children([&](const XmlEvent& root) {
            if (root.value == std::string(rdf_namespace) + "RDF") {
                children([&](const XmlEvent& element) { node(element); });
            } else {
                node(root);
            }
        });
    }

private:
    /// The attributes of an element: RDF's own, and those that are short for a property.
    struct Attributes {
        std::optional<std::string> resource;
        std::string parse_type;
        std::vector<std::pair<std::string, std::string>> properties;
    };

    /// Calls `read_child` at each child element, and returns the text between them.
    std::string children(const std::function<void(const XmlEvent&)>& read_child) {
        if (++depth_ > limits::turtle_depth + 1) throw Error("the XML nests deeper than the limit");
        std::string text;
        for (XmlEvent event; (event = next_()).kind < XmlEvent::Kind::close;) {
            if (event.kind == XmlEvent::Kind::open) read_child(event);
            if (event.kind == XmlEvent::Kind::text) text += event.value;
        }
        --depth_;
        return text;
    }

    Attributes attributes(const XmlEvent& element) const {
        Attributes found;
        for (const auto& [name, value] : element.attributes) {
            const std::string own = name.starts_with(rdf_namespace) ? name.substr(rdf_namespace.size()) : "";
            if (own == "about" || own == "resource") found.resource = resolve_uri_(value, element.base);
            if (own == "ID" && !found.resource) found.resource = resolve_uri_("#" + value, element.base);
            if (own == "nodeID") found.resource = "_:" + value;
            if (own == "parseType") found.parse_type = value;
            if (own.empty() || own == "type") found.properties.emplace_back(name, value);
        }
        return found;
    }

    std::string describe(const Attributes& given, const std::string& language) {
        std::string subject = given.resource ? *given.resource : "_: " + std::to_string(++blank_nodes_);
        for (const auto& [name, text] : given.properties) take_({subject, name, text, name != rdf_type, language});
        return subject;
    }

    std::string node(const XmlEvent& element) {
        std::string subject = describe(attributes(element), element.language);
        take_({subject, rdf_type, element.value});
        children([&](const XmlEvent& child) { property(subject, child); });
        return subject;
    }

    void property(const std::string& subject, const XmlEvent& element) {
        const std::string& predicate = element.value;
        const Attributes given = attributes(element);
        const std::string described = describe(given, element.language);
        bool has_nodes = false;
        const std::string text = children([&](const XmlEvent& child) {
            has_nodes = true;
            if (given.parse_type == "Resource") return property(described, child);
            const std::string object = node(child);
            if (given.parse_type.empty()) take_({subject, predicate, object});
        });
        if (has_nodes && given.parse_type != "Resource") return;
        take_(text.empty() ? Triple{subject, predicate, described}
                           : Triple{subject, predicate, text, true, element.language});
    }

    const std::function<XmlEvent()>& next_;
    const TakeTriple& take_;
    ResolveUri resolve_uri_;
    std::size_t depth_ = 0;
    std::size_t blank_nodes_ = 0;
};

}  // namespace

void read_rdf_elements(const std::function<XmlEvent()>& next, const TakeTriple& take, ResolveUri resolve_uri) {
    RdfElements(next, take, resolve_uri).read();
}

}  // namespace pandect
