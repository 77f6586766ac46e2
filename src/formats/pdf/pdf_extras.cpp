#include "formats/pdf/pdf_extras.h"

#include "base/error.h"
#include "base/strings.h"
#include "formats/documents/decoding.h"
#include "text/unicode.h"
#include "text/words.h"

namespace pandect {

PdfExtras::PdfExtras(Handle document, FileInHand& file)
    : file_(file),
      pdfium_(file.libraries.pdfium()),
      document_(document),
      form_type_(pdfium_.call("FPDF_GetFormType", document)) {
    // With no callbacks, no script of the form can run.
    std::string version_and_callbacks(512, '\0');
    version_and_callbacks[0] = 1;
    form_callbacks_ = pdfium_.lend(version_and_callbacks);
    form_ = pdfium_.own(pdfium_.call<Handle>("FPDFDOC_InitFormFillEnvironment", document, form_callbacks_.get()),
                        "FPDFDOC_ExitFormFillEnvironment");
}

void PdfExtras::refuse_dynamic_form() const {
    constexpr int full_xfa = 2;
    if (form_type_ == full_xfa ||
        (form_type_ > full_xfa && !has_fields_ && pdfium_.call("FPDF_GetPageCount", document_) == 1)) {
        throw Error("the PDF is an XFA form, whose pages only Adobe's programs draw; print it to PDF from one of them");
    }
}

template <typename... Arguments>
std::string PdfExtras::text_from(const char* function, Arguments... arguments) {
    const auto size = pdfium_.call<unsigned long>(function, arguments..., Handle(), 0UL);
    check_document_size(size);
    std::u16string units(size / 2, 0);
    if (units.size() > 1)
        pdfium_.call<unsigned long>(function, arguments..., std::as_writable_bytes(std::span(units)), size);
    std::string text;
    for (std::size_t at = 0; at + 1 < units.size(); ++at) {
        char32_t code = units[at];
        if (code >> 10 == 0x36 && units[at + 1] >> 10 == 0x37)
            code = 0x10000 + ((code & 0x3FF) << 10) + (units[++at] & 0x3FF);
        if (code != U'\r' || units[at + 1] != u'\n') append_utf8(text, code == U'\r' ? U'\n' : code);
    }
    return std::string(trim(text));
}

std::string PdfExtras::entry_of(Handle annotation, std::string_view key) {
    return text_from("FPDFAnnot_GetStringValue", annotation, pdfium_.lend(key).get());
}

void PdfExtras::add_embedded_files() {
    for (int at = 0, count = pdfium_.call("FPDFDoc_GetAttachmentCount", document_); at < count; ++at) {
        add_attachment(pdfium_.call<Handle>("FPDFDoc_GetAttachment", document_, at));
    }
}

void PdfExtras::add_attachment(Handle attachment) {
    unsigned long size = 0;
    if (pdfium_.call("FPDFAttachment_GetFile", attachment, Handle(), 0UL, Pdfium::out(size)) == 0) {
        return file_.warn("an embedded file could not be read");
    }
    std::string bytes(size, '\0');
    pdfium_.call("FPDFAttachment_GetFile", attachment, std::as_writable_bytes(std::span(bytes)), size,
                 Pdfium::out(size));
    const std::string name = text_from("FPDFAttachment_GetName", attachment);
    // Distiller embeds its own settings.
    if (!name.ends_with(".joboptions")) file_.add_part(name, std::move(bytes));
}

std::string PdfExtras::value_of_field(Handle widget) {
    enum Field : std::uint8_t { check_box = 2, radio_button, combo_box, list_box, text_field };
    constexpr int password_flag = 1 << 13;
    has_fields_ = true;
    const int type = pdfium_.call("FPDFAnnot_GetFormFieldType", form_.get(), widget);
    if (type < 0) return entry_of(widget, "V");
    if (type == check_box || type == radio_button) {
        if (pdfium_.call("FPDFAnnot_IsChecked", form_.get(), widget) == 0) return {};
        // Its caption is on the page whether it is ticked or not, so only its own names can say which was.
        const std::string value = text_from("FPDFAnnot_GetFormFieldExportValue", form_.get(), widget);
        const bool is_telling = count_letters(value) > 0 && !is_listed(ascii_lower(value), "yes on");
        return is_telling ? value : text_from("FPDFAnnot_GetFormFieldAlternateName", form_.get(), widget);
    }
    std::vector<std::string> chosen;
    for (int at = 0, count = type == text_field ? 0 : pdfium_.call("FPDFAnnot_GetOptionCount", form_.get(), widget);
         at < count; ++at) {
        if (pdfium_.call("FPDFAnnot_IsOptionSelected", form_.get(), widget, at) == 0) continue;
        chosen.push_back(text_from("FPDFAnnot_GetOptionLabel", form_.get(), widget, at));
    }
    if (!chosen.empty()) return join(chosen, "\n");
    const bool is_secret =
        type == text_field && (pdfium_.call("FPDFAnnot_GetFormFieldFlags", form_.get(), widget) & password_flag) != 0;
    return type < combo_box || type > text_field || is_secret
               ? ""
               : text_from("FPDFAnnot_GetFormFieldValue", form_.get(), widget);
}

void PdfExtras::add_annotations(Handle page, TextPage& text) {
    enum Subtype : std::uint8_t { link = 2, free_text = 3, stamp = 13, popup = 16, file_attachment = 17, widget = 20 };
    constexpr int unseen_flags = 1 | 2 | 32;
    for (int at = 0, count = pdfium_.call("FPDFPage_GetAnnotCount", page); at < count; ++at) {
        const Pdfium::Owned note =
            pdfium_.own(pdfium_.call<Handle>("FPDFPage_GetAnnot", page, at), "FPDFPage_CloseAnnot");
        const int subtype = pdfium_.call("FPDFAnnot_GetSubtype", note.get());
        if (!note || subtype == link || subtype == popup ||
            (pdfium_.call("FPDFAnnot_GetFlags", note.get()) & unseen_flags) != 0)
            continue;
        if (subtype == file_attachment) add_attachment(pdfium_.call<Handle>("FPDFAnnot_GetFileAttachment", note.get()));
        std::string words = subtype == widget ? value_of_field(note.get()) : entry_of(note.get(), "Contents");
        if (words.empty() && subtype != widget)
            words = text_of_decoded_page(entry_of(note.get(), "RC"), file_.libraries);
        if (words.empty() && (subtype == stamp || subtype == free_text))
            file_.warn("a stamp or a note that is laid over a page could not be read");
        if (!words.empty()) text.asides.push_back(std::move(words));
    }
}

}  // namespace pandect
