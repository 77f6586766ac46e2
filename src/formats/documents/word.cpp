#include <algorithm>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "formats/documents/decoding.h"
#include "formats/documents/mail.h"
#include "formats/documents/office.h"
#include "formats/file_kind.h"

namespace pandect {
namespace {

bool is_switched_on(XmlNode property) { return property && !is_listed(property.attribute("val"), "0 false off"); }

/// Of a style such as "width:450pt;height:600pt".
std::string_view length_in(std::string_view style, std::string_view name) {
    for (const std::string_view rule : tokens_of(style, "; ")) {
        if (rule.starts_with(name)) return rule.substr(name.size());
    }
    return {};
}

class HidingStyles {
public:
    explicit HidingStyles(XmlNode styles) {
        std::multimap<std::string_view, std::string_view> heirs;
        std::vector<std::string_view> hiding;
        for (const XmlNode style : styles) {
            const XmlNode vanish = style.child("rPr").child("vanish");
            if (is_switched_on(vanish)) hiding.push_back(style.attribute("styleId"));
            if (!vanish) heirs.emplace(style.child("basedOn").attribute("val"), style.attribute("styleId"));
        }
        for (std::size_t at = 0; at < hiding.size(); ++at) {
            if (hiding[at].empty() || !ids_.emplace(hiding[at]).second) continue;
            for (auto [heir, end] = heirs.equal_range(hiding[at]); heir != end; ++heir) hiding.push_back(heir->second);
        }
    }

    bool has(XmlNode reference) const { return ids_.contains(reference.attribute("val")); }

private:
    std::set<std::string, std::less<>> ids_;
};

class WordReading {
public:
    WordReading(const Package& package, const Relations& of_main, XmlNode styles, int level)
        : package_(package), of_main_(of_main), relations_(of_main), hiding_(styles), level_(level) {}

    std::string text_of(XmlNode body) {
        visit_children(body);
        for (const std::string kind : {"footnote", "endnote"}) add_notes(kind);
        if (text_.text().empty() && package_.file.scans.count().scans == 0) {
            for (const std::string& picture : small_pictures_) package_.read_scan(picture, text_);
        }
        if (comments_ > 0) package_.file.warn("left out " + counted(comments_, "comment"));
        add_margins();
        return text_.text();
    }

private:
    /// A picture there is a letterhead.
    void add_margins() {
        is_in_margins_ = true;
        Prose body = std::exchange(text_, {});
        for (const std::string& path : of_main_.of_types("header footer")) {
            relations_ = Relations(package_, path);
            visit_children(package_.xml(path).root());
        }
        body.add_new_lines(text_.text());
        text_ = std::move(body);
    }

    void add_notes(const std::string& kind) {
        if (notes_.empty()) return;
        const std::string named = of_main_.of_type(kind + "s");
        const std::string path = named.empty() ? "word/" + kind + "s.xml" : named;
        const XmlDocument notes = package_.xml(path);
        relations_ = Relations(package_, path);
        for (const XmlNode note : notes.root()) {
            if (notes_.contains(kind + "Reference" + std::string(note.attribute("id")))) visit_children(note);
        }
    }

    void visit_children(XmlNode node) {
        for (const XmlNode inner : node) visit(inner);
    }

    void visit(XmlNode node) {
        const std::string_view name = node.name();
        if (name.empty() || name.ends_with("Pr") || is_listed(name, "del moveFrom rt")) return;
        if (name == "t") return add(node.text());
        if (name == "r") return is_hidden(node.child("rPr")) ? void() : visit_children(node);
        if (name == "p") return visit_paragraph(node);
        if (name == "tab" || name == "ptab") return add("\t");
        if (name == "br" || name == "cr") return text_.end_line();
        if (name == "noBreakHyphen") return add("-");
        if (name == "fldChar") return follow_field(node);
        if (name == "textpath") return text_.add_line(node.attribute("string"));
        if (name == "AlternateContent") return visit_one_choice(node);
        if (name == "altChunk") return add_chunk(relations_.with_id(node.relation()));
        if (name == "subDoc") return package_.file.warn("a subdocument lies in another file, and was not read");
        if (name == "OLEObject") return package_.take_embedded(relations_.with_id(node.relation()));
        if (name == "inline" || name == "anchor") return visit_drawing(node);
        if (name == "sdt" && node.child("sdtPr").child("showingPlcHdr")) return;
        if (name == "commentReference") ++comments_;
        if (const XmlNode picture = name == "shape" ? node.child("imagedata") : XmlNode()) {
            const std::string_view style = node.attribute("style");
            add_picture(picture.relation(), is_page_sized(length_in(style, "width:"), length_in(style, "height:")));
        }
        if (name == "footnoteReference" || name == "endnoteReference") {
            notes_.insert(std::string(name).append(node.attribute("id")));
        }
        if (name == "txbxContent") text_.end_line();
        if (is_listed(name, "footnoteReference endnoteReference sym")) text_.end_word();
        visit_children(node);
    }

    void add(std::string_view text) {
        if (std::ranges::count(in_field_code_, true) == 0) text_.add(text);
    }

    bool is_hidden(XmlNode properties) const {
        if (const XmlNode vanish = properties.child("vanish")) return is_switched_on(vanish);
        return paragraph_hides_ || hiding_.has(properties.child("rStyle"));
    }

    void visit_paragraph(XmlNode paragraph) {
        const bool outer = std::exchange(paragraph_hides_, hiding_.has(paragraph.child("pPr").child("pStyle")));
        visit_children(paragraph);
        paragraph_hides_ = outer;
        // A field that is never closed must not silence the rest of the document.
        in_field_code_.clear();
        text_.end_line();
    }

    /// A field's code may hold other fields, whose results nobody sees.
    void follow_field(XmlNode mark) {
        const std::string_view step = mark.attribute("fldCharType");
        const XmlNode list = mark.child("ffData").child("ddList");
        std::uint64_t before = parse_whole(list.child("result").attribute("val")).value_or(0);
        for (const XmlNode entry : list) {
            if (entry.name() == "listEntry" && before-- == 0) add(entry.attribute("val"));
        }
        if (step == "begin" && in_field_code_.size() < limits::xml_depth) in_field_code_.push_back(true);
        if (step == "separate" && !in_field_code_.empty()) in_field_code_.back() = false;
        if (step == "end" && !in_field_code_.empty()) in_field_code_.pop_back();
    }

    /// Each choice says the same for another version of Word.
    void visit_one_choice(XmlNode choices) {
        const std::size_t before = text_.size();
        for (const XmlNode choice : choices) {
            if (text_.size() <= before + 1) visit_children(choice);
        }
    }

    void visit_drawing(XmlNode drawing) {
        if (drawing.descendant("txbxContent")) return visit_children(drawing);
        add_drawn_text(drawing, package_, relations_, text_);
        const XmlNode extent = drawing.child("extent");
        add_picture(drawing.descendant("blip").relation("embed"),
                    is_page_sized(extent.attribute("cx"), extent.attribute("cy")));
    }

    void add_picture(std::string_view id, bool is_large) {
        const std::string picture = relations_.with_id(id);
        if (picture.empty() || is_in_margins_) return;
        if (!is_large) {
            small_pictures_.insert(picture);
        } else if (read_parts_.insert(picture).second) {
            package_.read_scan(picture, text_);
        }
    }

    /// A program that makes letters may embed a whole file, and leave it to Word to merge.
    void add_chunk(const std::string& path) {
        FileInHand& file = package_.file;
        if (!read_parts_.insert(path).second) return;
        try {
            text_.add_line(text_of_chunk(path));
        } catch (const Error& error) {
            file.warn(std::string("a text that is embedded in the document was not read: ") + error.what());
        }
    }

    std::string text_of_chunk(const std::string& path) const {
        FileInHand& file = package_.file;
        if (!package_.has(path)) throw Error("it lies in another file");
        const std::string bytes = package_.bytes(path);
        const FileKind kind = kind_of_file(extension_of(path), bytes);
        if (kind == FileKind::text) return decode_stated(bytes, {}, file);
        if (kind == FileKind::html) return text_of_page(bytes, file);
        if (kind == FileKind::mail) {
            Message message = parse_mime(bytes, file);
            if (!message.failure.empty()) throw Error(message.failure);
            return std::move(message.body);
        }
        if (level_ >= static_cast<int>(limits::nested_files)) throw Error("it lies too deep");
        if (kind != FileKind::zip) throw Error("open the document in Word, and save it anew");
        const Package inner(zip_entries(bytes), file);
        const std::string main = Relations(inner, "").of_type("officeDocument");
        return text_of_word(inner, main.empty() ? "word/document.xml" : main, level_ + 1);
    }

    const Package& package_;
    const Relations of_main_;
    /// Of the part that is being read.
    Relations relations_;
    HidingStyles hiding_;
    int level_;
    Prose text_;
    bool paragraph_hides_ = false;
    bool is_in_margins_ = false;
    std::size_t comments_ = 0;
    std::vector<bool> in_field_code_;
    std::set<std::string> notes_;
    std::set<std::string> read_parts_;
    std::set<std::string> small_pictures_;
};

}  // namespace

std::string text_of_word(const Package& package, const std::string& main, int level) {
    const XmlDocument document = package.xml(main);
    if (!document.root().child("body")) throw Error("the file is damaged, or is not a Word document");
    const Relations of_main(package, main);
    const std::string styles = of_main.of_type("styles");
    WordReading reading(package, of_main, package.xml(styles.empty() ? "word/styles.xml" : styles).root(), level);
    return reading.text_of(document.root().child("body"));
}

std::string text_of_word_xml(XmlNode root, FileInHand& file) {
    const Package none({}, file);
    return WordReading(none, Relations(none, ""), root.descendant("styles"), 0).text_of(root.descendant("body"));
}

}  // namespace pandect
