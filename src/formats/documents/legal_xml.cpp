#include "formats/documents/legal_xml.h"

#include "base/strings.h"
#include "formats/documents/decoding.h"
#include "formats/documents/office.h"
#include "text/unicode.h"

namespace pandect {
namespace {

bool is_metadata(std::string_view name) {
    return name.starts_with("bib.") || name.starts_with("meta_") ||
           is_listed(name,
                     "meta metadata meta-data metadaten metadonnees metadati metadatos teiheader rdf "
                     "publication.ref script style binary base64 signaturevalue x509data keyinfo signedinfo");
}

/// These may stand in the middle of a word.
bool only_styles(std::string_view name) {
    return is_listed(name, "b i u em strong span ht hi inline ins emphasis smallcaps sub");
}

/// Whether the text after an element belongs to its last word, as the "s" of a plural or a comma does.
bool goes_on(XmlNode next) {
    const std::string text = next.is_text() ? next.text() : "";
    const std::string_view word = std::string_view(text).substr(0, text.find_first_of(" \t\r\n"));
    return word.find_first_of(".,;:)]'") == 0 ||
           (!word.empty() && count_letters(word) <= 2 && word[0] >= 'a' && word[0] <= 'z');
}

class XmlReading {
public:
    std::string text_of(XmlNode root) {
        add_children(root);
        for (std::size_t at = 0; at < notes_.size(); ++at) {
            text_.end_line();
            add_children(notes_[at]);
        }
        return text_.text();
    }

private:
    /// With no schema, only the text beside an element shows that it is part of a sentence.
    void add_children(XmlNode node) {
        bool is_sentence = false;
        for (const XmlNode inner : node) is_sentence |= inner.is_text() && !trim(inner.text()).empty();
        for (const XmlNode inner : node) add(inner, is_sentence);
    }

    void add(XmlNode node, bool in_sentence) {
        if (node.is_text()) return text_.add_collapsed(node.text());
        const std::string name = ascii_lower(node.name());
        if (is_metadata(name) || is_listed(name, "del deleted-phrase")) return;
        if (name == "eol" && !node.attribute("breakAt").empty()) return;
        if (only_styles(name)) return add_children(node);
        if (name == "quot.start" || name == "quot.end") return text_.add("\"");
        const bool is_line = !in_sentence || is_listed(name, "p br eol");
        is_line ? text_.end_line() : text_.end_word();
        if (in_sentence && is_listed(name, "note authorialnote footnote")) return notes_.push_back(node);
        add_children(node);
        const XmlNode next = ++XmlNode(node);
        if (is_line) {
            text_.end_line();
        } else if (!goes_on(next)) {
            text_.end_word();
        }
    }

    Prose text_;
    std::vector<XmlNode> notes_;
};

}  // namespace

void read_xml(std::string bytes, FileInHand& file) {
    std::string utf8 = decode_xml(std::move(bytes), file);
    const XmlDocument document(utf8);
    const XmlNode root = document.root();
    if (root.name() == "html") {
        file.reading.text = text_of_decoded_page(utf8, file.libraries);
    } else if (root.name() == "wordDocument" || (root.name() == "package" && root.child("part"))) {
        file.reading.text = text_of_word_xml(root, file);
    } else if (root.attribute("mimetype").starts_with("application/vnd.oasis.opendocument")) {
        read_open_document(root, Package({}, file));
    } else {
        file.reading.text = XmlReading().text_of(root);
    }
}

}  // namespace pandect
