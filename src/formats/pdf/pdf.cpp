#include "formats/pdf/pdf.h"

#include "base/error.h"
#include "base/strings.h"
#include "formats/pdf/pdf_page.h"
#include "text/unicode.h"
#include "text/words.h"

namespace pandect {
namespace {

/// A portfolio's one page only says which program to open it in.
bool is_placeholder(std::string_view text) {
    const std::string lower = ascii_lower(text);
    return count_letters(text) < 400 && lower.find("pdf") != lower.npos &&
           (lower.find("adobe") != lower.npos || lower.find("acrobat") != lower.npos || lower.find("portfolio") != lower.npos);
}

class PdfReading {
public:
    using Handle = Pdfium::Handle;

    PdfReading(std::string_view bytes, FileInHand& file)
        : file_(file), pdfium_(file.libraries.pdfium()), bytes_(pdfium_.lend(bytes)), document_(open(bytes.size())) {}

    void read(bool says_portfolio) {
        const int count = pdfium_.call("FPDF_GetPageCount", document_.get());
        if (count > static_cast<int>(limits::pages)) throw Error("the PDF has more than the limit of " + counted(limits::pages, "page"));
        for (int at = 0, files = pdfium_.call("FPDFDoc_GetAttachmentCount", document_.get()); at < files; ++at) {
            add_attachment(pdfium_.call<Handle>("FPDFDoc_GetAttachment", document_.get(), at));
        }
        const bool has_files = !file_.reading.parts.empty();
        const int form_type = pdfium_.call("FPDF_GetFormType", document_.get());
        if (form_type != 0) open_form();

        std::vector<TextPage> pages;
        std::vector<std::pair<int, int>> scans;
        std::size_t bytes = 0;
        for (int index = 0; index < count; ++index) {
            file_.libraries.report_progress(index, count, false);
            PdfPage page(pdfium_, document_.get(), index);
            const int rotation = pdfium_.call("FPDFPage_GetRotation", page.handle());
            TextPage& text = pages.emplace_back(page.read());
            if (page.is_scan(text)) scans.emplace_back(index, rotation);
            add_annotations(page.handle(), text);
            for (const TextLine& line : text.lines) bytes += line.text.size();
            for (const std::string& aside : text.asides) bytes += aside.size();
            check_document_size(bytes);
        }
        refuse_dynamic_form(form_type, pages);
        read_scans(scans, pages);
        file_.reading.scans.pages = static_cast<std::uint32_t>(count);
        std::string text = join_pages(std::move(pages));
        const bool is_portfolio = has_files && count <= 1 && scans.empty() && (says_portfolio ? count_letters(text) < 400 : text.empty() || is_placeholder(text));
        if (!is_portfolio) file_.reading.text = std::move(text);
    }

private:
    Pdfium::Owned open(std::size_t size) {
        constexpr unsigned long wrong_password = 4;
        constexpr unsigned long unknown_lock = 5;
        const std::string& password = file_.options.password;
        const Handle document = pdfium_.call<Handle>("FPDF_LoadMemDocument", bytes_.get(), static_cast<int>(size), pdfium_.lend(password).get());
        if (document != nullptr) return pdfium_.own(document, "FPDF_CloseDocument");
        const auto cause = pdfium_.call<unsigned long>("FPDF_GetLastError");
        if (cause == unknown_lock) throw Error("the PDF is locked by a certificate or a rights manager; save a copy without that");
        if (cause != wrong_password) throw Error("the file is damaged, or is not a PDF");
        // One that opens with no password refuses any other.
        if (const Handle unlocked = pdfium_.call<Handle>("FPDF_LoadMemDocument", bytes_.get(), static_cast<int>(size), Handle())) {
            return pdfium_.own(unlocked, "FPDF_CloseDocument");
        }
        file_.reading.need = FileReading::Need::password;
        throw Error(password.empty() ? "the PDF is password-protected; give its password with " + option_name("password")
                                     : "the PDF is password-protected, and that password is not the right one");
    }

    /// With no callbacks, no script of the form can run.
    void open_form() {
        std::string version_and_callbacks(512, '\0');
        version_and_callbacks[0] = 1;
        form_callbacks_ = pdfium_.lend(version_and_callbacks);
        form_ = pdfium_.own(pdfium_.call<Handle>("FPDFDOC_InitFormFillEnvironment", document_.get(), form_callbacks_.get()),
                            "FPDFDOC_ExitFormFillEnvironment");
    }

    void refuse_dynamic_form(int form_type, const std::vector<TextPage>& pages) const {
        constexpr int full_xfa = 2;
        if (form_type == full_xfa || (form_type > full_xfa && !has_fields_ && pages.size() == 1)) {
            throw Error("the PDF is an XFA form, whose pages only Adobe's programs draw; print it to PDF from one of them");
        }
    }

    void read_scans(const std::vector<std::pair<int, int>>& scans, std::vector<TextPage>& pages) {
        file_.scans.expect(scans.size());
        for (const auto& [index, rotation] : scans) {
            std::string image;
            std::optional<TextPage> recognised = file_.scans.read([&] {
                const PdfPage page(pdfium_, document_.get(), index);
                pdfium_.call<void>("FPDFPage_SetRotation", page.handle(), rotation);
                return page.draw(image);
            });
            if (!recognised) continue;
            recognised->asides = std::move(pages[index].asides);
            pages[index] = std::move(*recognised);
        }
    }

    /// From a function whose last two arguments are a buffer for UTF-16 and its size.
    template <typename... Arguments>
    std::string text_from(const char* function, Arguments... arguments) {
        const auto size = pdfium_.call<unsigned long>(function, arguments..., Handle(), 0UL);
        check_document_size(size);
        std::u16string units(size / 2, 0);
        if (units.size() > 1) pdfium_.call<unsigned long>(function, arguments..., std::as_writable_bytes(std::span(units)), size);
        std::string text;
        for (std::size_t at = 0; at + 1 < units.size(); ++at) {
            char32_t code = units[at];
            if (code >> 10 == 0x36 && units[at + 1] >> 10 == 0x37) code = 0x10000 + ((code & 0x3FF) << 10) + (units[++at] & 0x3FF);
            if (code != U'\r' || units[at + 1] != u'\n') append_utf8(text, code == U'\r' ? U'\n' : code);
        }
        return std::string(trim(text));
    }

    void add_attachment(Handle attachment) {
        unsigned long size = 0;
        if (pdfium_.call("FPDFAttachment_GetFile", attachment, Handle(), 0UL, Pdfium::out(size)) == 0) {
            return file_.warn("an embedded file could not be read");
        }
        std::string bytes(size, '\0');
        pdfium_.call("FPDFAttachment_GetFile", attachment, std::as_writable_bytes(std::span(bytes)), size, Pdfium::out(size));
        const std::string name = text_from("FPDFAttachment_GetName", attachment);
        // Distiller embeds its own settings.
        if (!name.ends_with(".joboptions")) file_.add_part(name, std::move(bytes));
    }

    std::string value_of_field(Handle widget) {
        enum Field : std::uint8_t { combo_box = 4, text_field = 6 };
        constexpr int password_flag = 1 << 13;
        has_fields_ = true;
        if (!form_) return text_from("FPDFAnnot_GetStringValue", widget, pdfium_.lend("V").get());
        const int type = pdfium_.call("FPDFAnnot_GetFormFieldType", form_.get(), widget);
        const bool is_secret = type == text_field && (pdfium_.call("FPDFAnnot_GetFormFieldFlags", form_.get(), widget) & password_flag) != 0;
        if (type < 0) return text_from("FPDFAnnot_GetStringValue", widget, pdfium_.lend("V").get());
        return type < combo_box || type > text_field || is_secret ? "" : text_from("FPDFAnnot_GetFormFieldValue", form_.get(), widget);
    }

    void add_annotations(Handle page, TextPage& text) {
        enum Subtype : std::uint8_t { link = 2, popup = 16, file_attachment = 17, widget = 20 };
        constexpr int unseen_flags = 1 | 2 | 32;
        for (int at = 0, count = pdfium_.call("FPDFPage_GetAnnotCount", page); at < count; ++at) {
            const Pdfium::Owned note = pdfium_.own(pdfium_.call<Handle>("FPDFPage_GetAnnot", page, at), "FPDFPage_CloseAnnot");
            const int subtype = pdfium_.call("FPDFAnnot_GetSubtype", note.get());
            if (!note || subtype == link || subtype == popup || (pdfium_.call("FPDFAnnot_GetFlags", note.get()) & unseen_flags) != 0) continue;
            if (subtype == file_attachment) add_attachment(pdfium_.call<Handle>("FPDFAnnot_GetFileAttachment", note.get()));
            std::string words = subtype == widget ? value_of_field(note.get())
                                                  : text_from("FPDFAnnot_GetStringValue", note.get(), pdfium_.lend("Contents").get());
            if (!words.empty()) text.asides.push_back(std::move(words));
        }
    }

    FileInHand& file_;
    Pdfium& pdfium_;
    Pdfium::Owned bytes_;
    Pdfium::Owned document_;
    Pdfium::Owned form_callbacks_;
    Pdfium::Owned form_;
    bool has_fields_ = false;
};

}  // namespace

void read_pdf(std::string_view bytes, FileInHand& file) {
    // PDFium would take such a page for a blank one.
    if (bytes.find("/BrotliDecode") != bytes.npos) {
        throw Error("the PDF is packed with Brotli, which cannot be unpacked here within a limit; print it to PDF anew");
    }
    // PDFium itself lets a small file unpack to a gigabyte.
    file.libraries.limit_memory(std::min(limits::pdf_memory + limits::pdf_growth * bytes.size(), limits::reader_memory));
    PdfReading(bytes, file).read(bytes.find("/Collection") != bytes.npos);
}

}  // namespace pandect
