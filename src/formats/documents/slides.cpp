#include "base/strings.h"
#include "formats/documents/office.h"

namespace pandect {
namespace {

/// A slide's number, date and footer repeat on each, as a running head does.
bool is_slide_furniture(XmlNode shape) {
    return is_listed(shape.child("nvSpPr").child("nvPr").child("ph").attribute("type"), "sldNum dt ftr hdr");
}

/// A diagram's and a chart's words lie in parts of their own, which refer to no further text.
void add_words_of_part(XmlNode node, Prose& text, bool is_named = false) {
    if (node.name() == "t" || (node.name() == "v" && is_named)) return text.add(node.text());
    for (const XmlNode inner : node) add_words_of_part(inner, text, is_named || node.name() == "strCache");
    if (node.name() == "p" || node.name() == "pt") text.end_line();
}

}  // namespace

void add_drawn_text(XmlNode node, const Package& package, const Relations& relations, Prose& text) {
    const std::string_view name = node.name();
    if (name.empty() || name == "Fallback" || (name == "sp" && is_slide_furniture(node))) return;
    if (name == "t") return text.add(node.text());
    if (name == "oleObj") return package.take_embedded(relations.with_id(node.relation()));
    if (name == "relIds" || name == "chart") {
        text.end_line();
        const std::string path = relations.with_id(node.relation(name == "chart" ? "id" : "dm"));
        return add_words_of_part(package.xml(path).root(), text);
    }
    for (const XmlNode inner : node) add_drawn_text(inner, package, relations, text);
    if (name == "p" || name == "br") text.end_line();
}

std::string text_of_slides(const Package& package, const std::string& main) {
    const XmlDocument presentation = package.xml(main);
    const Relations slides(package, main);
    Prose text;
    std::size_t hidden = 0;
    std::uint32_t shown = 0;
    for (const XmlNode listed : presentation.root().child("sldIdLst")) {
        if (listed.is_text()) continue;
        const std::string path = slides.with_id(listed.relation());
        const XmlDocument slide = package.xml(path);
        if (!slide.root()) package.file.warn("the file is damaged: a slide is missing");
        if (is_listed(slide.root().attribute("show"), "0 false")) {
            ++hidden;
            continue;
        }
        ++shown;
        const Relations relations(package, path);
        const std::size_t before = text.size();
        add_drawn_text(slide.root(), package, relations, text);
        // Beside more words than a title has, a picture only illustrates them.
        constexpr std::size_t longest_title = 100;
        for (const XmlNode shape :
             text.size() - before < longest_title ? slide.root().child("cSld").child("spTree") : XmlNode()) {
            const XmlNode extent = shape.child("spPr").child("xfrm").child("ext");
            const std::string picture = relations.with_id(shape.child("blipFill").child("blip").relation("embed"));
            if (!picture.empty() && is_page_sized(extent.attribute("cx"), extent.attribute("cy")))
                package.read_scan(picture, text);
        }

        const std::string notes = relations.of_type("notesSlide");
        if (!notes.empty()) add_drawn_text(package.xml(notes).root(), package, Relations(package, notes), text);
    }
    package.file.reading.scans.pages = shown;
    if (hidden > 0) package.file.warn("left out " + counted(hidden, "hidden slide"));
    return text.text();
}

}  // namespace pandect
