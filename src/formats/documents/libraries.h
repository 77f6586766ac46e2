#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pandect {

class PageText;
class Pdfium;

/// An image file, and how to look at it.
struct Picture {
    std::string_view file;
    int quarter_turns = 0;  ///< Clockwise.
    int dots_per_inch = 0;  ///< 0 if only the file can tell.
};

/// A message as its format gives it, before anything is chosen from it.
struct Message {
    struct Attachment {
        std::string name;
        std::string bytes;
        bool is_shown_inline = false;
    };

    std::string subject;
    std::string body;
    std::vector<Attachment> attachments;
    std::vector<std::string> warnings;
    std::string failure;  ///< Why the body could not be read. The attachments may yet be.
};

/// The libraries that exist in one form natively and in another in JavaScript. Each function may throw an Error.
class Libraries {
public:
    virtual ~Libraries() = default;

    /// As UTF-8. An empty `encoding` is UTF-8, and a byte order mark outranks it.
    virtual std::string decode(std::string bytes, const std::string& encoding) = 0;

    /// Passes on the tags and texts as they stand, and opens nothing.
    virtual void parse_html(std::string_view utf8, PageText& page) = 0;

    /// Outlook's format. The body is HTML if `is_html` is set.
    virtual Message parse_outlook(std::string_view bytes, bool& is_html) = 0;

    virtual Pdfium& pdfium() = 0;

    /// Tesseract's codes, such as "eng". None if there is no OCR.
    virtual std::vector<std::string> ocr_languages() = 0;
    /// What to do about that.
    virtual std::string ocr_advice() = 0;
    /// Tesseract's table of the words in the picture. `languages` has a plus sign between each two.
    virtual std::string recognise(const Picture& picture, const std::string& languages) = 0;

    /// Past this, the reader is stopped, and its file refused.
    virtual void limit_memory(std::uint64_t bytes) = 0;

    /// A sign of life. The pages are scanned ones if `is_ocr` is set.
    virtual void report_progress(std::size_t pages_done, std::size_t pages, bool is_ocr) = 0;
};

}  // namespace pandect
