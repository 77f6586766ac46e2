#include "formats/pdf/pdf.h"

#include "base/error.h"
#include "base/strings.h"
#include "formats/pdf/pdf_extras.h"
#include "formats/pdf/pdf_page.h"
#include "text/unicode.h"
#include "text/words.h"

namespace pandect {
namespace {

/// A portfolio's one page only says which program to open it in.
bool is_placeholder(std::string_view text) {
    const std::string lower = ascii_lower(text);
    return count_letters(text) < 400 && lower.find("pdf") != lower.npos &&
           (lower.find("adobe") != lower.npos || lower.find("acrobat") != lower.npos ||
            lower.find("portfolio") != lower.npos);
}

class PdfReading {
public:
    using Handle = Pdfium::Handle;

    PdfReading(std::string_view bytes, FileInHand& file)
        : file_(file),
          pdfium_(file.libraries.pdfium()),
          bytes_(pdfium_.lend(bytes)),
          document_(open(bytes.size())),
          extras_(document_.get(), file) {}

    void read(bool says_portfolio) {
        const int count = pdfium_.call("FPDF_GetPageCount", document_.get());
        if (count > static_cast<int>(limits::pages))
            throw Error("the PDF has more than the limit of " + counted(limits::pages, "page"));
        extras_.add_embedded_files();
        const bool has_files = !file_.reading.parts.empty();

        std::vector<TextPage> pages;
        std::vector<std::pair<int, int>> scans;
        std::vector<int> blank;
        std::size_t bytes = 0;
        for (int index = 0; index < count; ++index) {
            file_.libraries.report_progress(index, count, false);
            PdfPage page(pdfium_, document_.get(), index);
            const int rotation = pdfium_.call("FPDFPage_GetRotation", page.handle());
            TextPage& text = pages.emplace_back(page.read());
            const bool is_scan = page.is_scan(text);
            if (is_scan) scans.emplace_back(index, rotation);
            extras_.add_annotations(page.handle(), text);
            if (text.lines.empty() && text.asides.empty() && !is_scan) blank.push_back(index + 1);
            for (const TextLine& line : text.lines) bytes += line.text.size();
            for (const std::string& aside : text.asides) bytes += aside.size();
            check_document_size(bytes);
        }
        extras_.refuse_dynamic_form();
        read_scans(scans, pages);
        file_.reading.scans.pages = static_cast<std::uint32_t>(count);
        auto [text, page_starts] = join_pages(std::move(pages));
        const bool is_portfolio = has_files && count <= 1 && scans.empty() &&
                                  (says_portfolio ? count_letters(text) < 400 : text.empty() || is_placeholder(text));
        if (is_portfolio) return;
        // PDFium does not tell a damaged page from a blank one.
        if (!blank.empty() && !text.empty()) {
            file_.warn(std::to_string(blank.size()) + " of " + counted(count, "page") +
                       " had no text, and may be blank or damaged (first: page " + std::to_string(blank[0]) + ")");
        }
        file_.reading.text = std::move(text);
        file_.reading.page_starts = std::move(page_starts);
    }

private:
    Pdfium::Owned open(std::size_t size) {
        constexpr unsigned long wrong_password = 4;
        constexpr unsigned long unknown_lock = 5;
        const std::string& password = file_.options.password;
        const Handle document = pdfium_.call<Handle>("FPDF_LoadMemDocument", bytes_.get(), static_cast<int>(size),
                                                     pdfium_.lend(password).get());
        if (document != nullptr) return pdfium_.own(document, "FPDF_CloseDocument");
        const auto cause = pdfium_.call<unsigned long>("FPDF_GetLastError");
        if (cause == unknown_lock)
            throw Error("the PDF is locked by a certificate or a rights manager; save a copy without that");
        if (cause != wrong_password) throw Error("the file is damaged, or is not a PDF");
        // One that opens with no password refuses any other.
        if (const Handle unlocked =
                pdfium_.call<Handle>("FPDF_LoadMemDocument", bytes_.get(), static_cast<int>(size), Handle())) {
            return pdfium_.own(unlocked, "FPDF_CloseDocument");
        }
        file_.reading.need = FileReading::Need::password;
        throw Error(password.empty()
                        ? "the PDF is password-protected; give its password with " + option_name("password")
                        : "the PDF is password-protected, and that password is not the right one");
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

    FileInHand& file_;
    Pdfium& pdfium_;
    Pdfium::Owned bytes_;
    Pdfium::Owned document_;
    PdfExtras extras_;
};

}  // namespace

void read_pdf(std::string_view bytes, FileInHand& file) {
    // PDFium would take such a page for a blank one.
    for (std::size_t at = 0; (at = bytes.find("/BrotliDecode", at)) != bytes.npos; ++at) {
        if (bytes.substr(at - std::min<std::size_t>(at, 40), 40).find("/Filter") == bytes.npos) continue;
        throw Error(
            "the PDF is packed with Brotli, which cannot be unpacked here within a limit; print it to PDF anew");
    }
    // PDFium itself lets a small file unpack to a gigabyte.
    file.libraries.limit_memory(
        std::min(limits::pdf_memory + limits::pdf_growth * bytes.size(), limits::reader_memory));
    PdfReading(bytes, file).read(bytes.find("/Collection") != bytes.npos);
}

}  // namespace pandect
