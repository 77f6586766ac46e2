#include "files/rdf_xml.h"

#include <libxml/uri.h>
#include <libxml/xmlreader.h>

#include <memory>
#include <new>
#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "formats/skos/rdf_elements.h"

namespace pandect {
namespace {

const xmlChar* xml(const std::string& text) { return reinterpret_cast<const xmlChar*>(text.c_str()); }
std::string text_of(const xmlChar* text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }

std::string resolve_uri(const std::string& reference, const std::string& base) {
    if (base.empty()) return reference;
    const std::unique_ptr<xmlChar, xmlFreeFunc> resolved(xmlBuildURI(xml(reference), xml(base)), xmlFree);
    return resolved ? text_of(resolved.get()) : reference;
}

class RdfXmlReader {
public:
    explicit RdfXmlReader(const Blocks& blocks) : blocks_(blocks) {
        // Entities that the file itself declares are common in RDF. libxml2 limits their growth, and nesting.
        constexpr int options = XML_PARSE_NOENT | XML_PARSE_NO_XXE | XML_PARSE_NONET | XML_PARSE_NOCDATA;
        reader_.reset(xmlReaderForIO(fill, nullptr, this, nullptr, nullptr, options));
        if (!reader_) throw std::bad_alloc();
        xmlTextReaderSetStructuredErrorHandler(reader_.get(), note_error, this);
    }

    XmlEvent next() {
        if (std::exchange(is_empty_, false)) return {XmlEvent::Kind::close};
        while (advance()) {
            const int type = xmlTextReaderNodeType(reader_.get());
            if (type == XML_READER_TYPE_ELEMENT) return element();
            if (type == XML_READER_TYPE_END_ELEMENT) return {XmlEvent::Kind::close};
            if (type == XML_READER_TYPE_TEXT) return {XmlEvent::Kind::text, value()};
        }
        return {};
    }

private:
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

    std::string value() const { return text_of(xmlTextReaderConstValue(reader_.get())); }

    std::string uri() const {
        return text_of(xmlTextReaderConstNamespaceUri(reader_.get())) +
               text_of(xmlTextReaderConstLocalName(reader_.get()));
    }

    XmlEvent element() {
        is_empty_ = xmlTextReaderIsEmptyElement(reader_.get()) == 1;
        XmlEvent event{XmlEvent::Kind::open, uri(), text_of(xmlTextReaderConstXmlLang(reader_.get())),
                       text_of(xmlTextReaderConstBaseUri(reader_.get()))};
        while (xmlTextReaderMoveToNextAttribute(reader_.get()) == 1) event.attributes.emplace_back(uri(), value());
        xmlTextReaderMoveToElement(reader_.get());
        return event;
    }

    const Blocks& blocks_;
    std::string_view unread_;
    std::exception_ptr failure_;
    bool is_empty_ = false;
    std::unique_ptr<xmlTextReader, decltype(&xmlFreeTextReader)> reader_{nullptr, xmlFreeTextReader};
};

}  // namespace

void read_rdf_xml(const Blocks& blocks, const TakeTriple& take) {
    RdfXmlReader reader(blocks);
    read_rdf_elements([&] { return reader.next(); }, take, resolve_uri);
}

void read_turtle(const Blocks& blocks, const TakeTriple& take) { read_turtle(blocks, take, resolve_uri); }

}  // namespace pandect
