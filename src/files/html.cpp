#include "files/html.h"

#include <libxml/HTMLparser.h>

#include <exception>
#include <memory>
#include <new>

namespace pandect {
namespace {

struct PageReading {
    PageText& page;
    htmlParserCtxt* parser = nullptr;
    std::exception_ptr failure;
};

const char* chars(const xmlChar* text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }

/// An exception must not pass through libxml2, which is C.
template <typename Action>
void with_page(void* context, Action&& action) {
    PageReading& reading = *static_cast<PageReading*>(context);
    try {
        if (!reading.failure) action(reading.page);
    } catch (...) {
        reading.failure = std::current_exception();
        xmlStopParser(reading.parser);
    }
}

/// With no handler for document types or entities, the parser has no way to load either.
htmlSAXHandler page_handler() {
    htmlSAXHandler handler{};
    handler.startElement = [](void* context, const xmlChar* tag, const xmlChar** pairs) {
        with_page(context, [&](PageText& page) {
            page.open(chars(tag));
            for (; pairs != nullptr && *pairs != nullptr; pairs += 2) page.attribute(chars(pairs[0]), chars(pairs[1]));
            // EUR-Lex serves XHTML, where <td/> and <script/> are whole elements. libxml2 stands before the slash.
            if (*static_cast<PageReading*>(context)->parser->input->cur == '/') page.close(chars(tag));
        });
    };
    handler.endElement = [](void* context, const xmlChar* tag) {
        with_page(context, [&](PageText& page) { page.close(chars(tag)); });
    };
    handler.characters = handler.ignorableWhitespace = [](void* context, const xmlChar* text, int length) {
        with_page(context, [&](PageText& page) { page.add({chars(text), static_cast<std::size_t>(length)}); });
    };
    return handler;
}

}  // namespace

void tokenize_html(std::string_view utf8, PageText& page) {
    if (utf8.empty()) return;
    PageReading reading{page};
    const htmlSAXHandler handler = page_handler();
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(
        htmlNewSAXParserCtxt(&handler, &reading), htmlFreeParserCtxt);
    if (!parser) throw std::bad_alloc();
    reading.parser = parser.get();
    // The text is already decoded, whatever the page says of itself. HUGE admits a picture embedded in an attribute.
    constexpr int options =
        HTML_PARSE_HTML5 | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | HTML_PARSE_HUGE | HTML_PARSE_NOERROR;
    xmlFreeDoc(htmlCtxtReadMemory(parser.get(), utf8.data(), static_cast<int>(utf8.size()), nullptr, "UTF-8", options));
    if (reading.failure) std::rethrow_exception(reading.failure);
}

}  // namespace pandect
