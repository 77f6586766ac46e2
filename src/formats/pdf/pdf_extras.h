#pragma once

#include "formats/documents/file_in_hand.h"
#include "formats/pdf/pdfium.h"

namespace pandect {

/// What a PDF holds besides what its pages draw: a form's values, comments and embedded files.
class PdfExtras {
public:
    using Handle = Pdfium::Handle;

    PdfExtras(Handle document, FileInHand& file);

    void add_embedded_files();
    void add_annotations(Handle page, TextPage& text);

    /// Call it after every page. Throws if the pages only stand in for an XFA form.
    void refuse_dynamic_form() const;

private:
    /// From a function whose last two arguments are a buffer for UTF-16 and its size.
    template <typename... Arguments>
    std::string text_from(const char* function, Arguments... arguments);
    std::string entry_of(Handle annotation, std::string_view key);
    std::string value_of_field(Handle widget);
    void add_attachment(Handle attachment);

    FileInHand& file_;
    Pdfium& pdfium_;
    Handle document_;
    int form_type_;
    Pdfium::Owned form_callbacks_;
    Pdfium::Owned form_;
    bool has_fields_ = false;
};

}  // namespace pandect
