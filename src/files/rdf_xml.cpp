#include "files/rdf_xml.h"

#include <libxml/uri.h>
#include <libxml/xmlreader.h>

#include <algorithm>
#include <memory>
#include <new>
#include <optional>

#include "base/error.h"
#include "base/strings.h"

namespace pandect {
namespace {

const xmlChar* xml(const std::string& text) { return reinterpret_cast<const xmlChar*>(text.c_str()); }
std::string text_of(const xmlChar* text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }

/// RDF/XML alternates between elements that stand for nodes and elements that stand for their properties.
std::string resolve_uri(const std::string& reference, const std::string& base) {
    if (base.empty()) return reference;
    const std::unique_ptr<xmlChar, xmlFreeFunc> resolved(xmlBuildURI(xml(reference), xml(base)), xmlFree);
    return resolved ? text_of(resolved.get()) : reference;
}

class RdfXmlReader {
public:
    RdfXmlReader(const Blocks& blocks, const TakeTriple& take) : blocks_(blocks), take_(take) {
        // Entities that the file itself declares are common in RDF. libxml2 limits their growth, and nesting.
        constexpr int options = XML_PARSE_NOENT | XML_PARSE_NO_XXE | XML_PARSE_NONET | XML_PARSE_NOCDATA;
        reader_.reset(xmlReaderForIO(fill, nullptr, this, nullptr, nullptr, options));
        if (!reader_) throw std::bad_alloc();
        xmlTextReaderSetStructuredErrorHandler(reader_.get(), note_error, this);
    }

    void read() {
        while (advance() && type() != XML_READER_TYPE_ELEMENT) {
        }
        if (uri() == std::string(rdf_namespace) + "RDF") {
            children([&] { node(); });
        } else {
            node();
        }
        while (advance()) {
        }
    }

private:
    /// The attributes of an element: RDF's own, and those that are short for a property.
    struct Attributes {
        std::optional<std::string> resource;
        std::string parse_type;
        std::vector<std::pair<std::string, std::string>> properties;
    };

    /// An exception must not pass through libxml2, which is C.
    static int fill(void* context, char* buffer, int room) {
        auto& self = *static_cast<RdfXmlReader*>(context);
        try {
            if (self.unread_.empty()) self.unread_ = self.blocks_();
        } catch (...) {
            self.failure_ = std::current_exception();
            return -1;
        }
        const std::size_t count = self.unread_.copy(buffer, static_cast<std::size_t>(room));
        self.unread_.remove_prefix(count);
        return static_cast<int>(count);
    }

    static void note_error(void* context, const xmlError* error) {
        auto& self = *static_cast<RdfXmlReader*>(context);
        if (self.failure_ || error->level < XML_ERR_ERROR) return;
        self.failure_ =
            std::make_exception_ptr(Error(line_place(static_cast<std::size_t>(error->line)) +
                                          ": the XML cannot be read: " + std::string(first_line(error->message))));
    }

    bool advance() {
        const int status = xmlTextReaderRead(reader_.get());
        if (failure_) std::rethrow_exception(failure_);
        if (status < 0) throw Error("the XML cannot be read");
        return status == 1;
    }

    int type() const { return xmlTextReaderNodeType(reader_.get()); }
    std::string value() const { return text_of(xmlTextReaderConstValue(reader_.get())); }
    std::string language() const { return text_of(xmlTextReaderConstXmlLang(reader_.get())); }
    std::string blank_node() { return "_: " + std::to_string(++blank_nodes_); }

    std::string uri() const {
        return text_of(xmlTextReaderConstNamespaceUri(reader_.get())) +
               text_of(xmlTextReaderConstLocalName(reader_.get()));
    }

    /// Calls `read_child` at each child element, and returns the text between them.
    template <typename Read>
    std::string children(Read&& read_child) {
        std::string text;
        if (xmlTextReaderIsEmptyElement(reader_.get()) == 1) return text;
        while (advance() && type() != XML_READER_TYPE_END_ELEMENT) {
            if (type() == XML_READER_TYPE_ELEMENT) read_child();
            if (type() == XML_READER_TYPE_TEXT) text += value();
        }
        return text;
    }

    Attributes attributes() {
        Attributes found;
        const std::string base = text_of(xmlTextReaderConstBaseUri(reader_.get()));
        while (xmlTextReaderMoveToNextAttribute(reader_.get()) == 1) {
            const std::string name = uri();
            const std::string own = name.starts_with(rdf_namespace) ? name.substr(rdf_namespace.size()) : "";
            if (own == "about" || own == "resource") found.resource = resolve_uri(value(), base);
            if (own == "ID" && !found.resource) found.resource = resolve_uri("#" + value(), base);
            if (own == "nodeID") found.resource = "_:" + value();
            if (own == "parseType") found.parse_type = value();
            if (own.empty() || own == "type") found.properties.emplace_back(name, value());
        }
        xmlTextReaderMoveToElement(reader_.get());
        return found;
    }

    std::string describe(const Attributes& given) {
        std::string subject = given.resource ? *given.resource : blank_node();
        for (const auto& [name, text] : given.properties) take_({subject, name, text, name != rdf_type, language()});
        return subject;
    }

    std::string node() {
        std::string subject = describe(attributes());
        take_({subject, rdf_type, uri()});
        children([&] { property(subject); });
        return subject;
    }

    void property(const std::string& subject) {
        const std::string predicate = uri();
        const std::string tag = language();
        const Attributes given = attributes();
        const std::string described = describe(given);
        bool has_nodes = false;
        const std::string text = children([&] {
            has_nodes = true;
            if (given.parse_type == "Resource") return property(described);
            const std::string object = node();
            if (given.parse_type.empty()) take_({subject, predicate, object});
        });
        if (has_nodes && given.parse_type != "Resource") return;
        take_(text.empty() ? Triple{subject, predicate, described} : Triple{subject, predicate, text, true, tag});
    }

    const Blocks& blocks_;
    const TakeTriple& take_;
    std::string_view unread_;
    std::exception_ptr failure_;
    std::size_t blank_nodes_ = 0;
    std::unique_ptr<xmlTextReader, decltype(&xmlFreeTextReader)> reader_{nullptr, xmlFreeTextReader};
};

}  // namespace

void read_rdf_xml(const Blocks& blocks, const TakeTriple& take) { RdfXmlReader(blocks, take).read(); }

void read_turtle(const Blocks& blocks, const TakeTriple& take) { read_turtle(blocks, take, resolve_uri); }

}  // namespace pandect
