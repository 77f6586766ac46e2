#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "base/input_limits.h"

namespace pandect {

struct DocumentOptions {
    std::string encoding;    ///< For a file that states none.
    std::string text_field;  ///< Empty unless the user named it.
    std::string password;
    bool uses_ocr = true;
    std::vector<std::string> ocr_languages;  ///< Without any, each page's own are found.
    std::uint32_t ocr_pages = std::numeric_limits<std::uint32_t>::max();
    double seconds = 0;          ///< How long a reader may go without finishing a page. 0 is for ever.
    bool keeps_account = false;  ///< Files get checksums, and what is left out of a table gets a row with an error.
    bool splits_tables = true;   ///< Otherwise a table is one document even if it has a column of texts.
};

/// What a file and all the files inside it may unpack to. Parts share what is left of it, so nesting gains a bomb
/// nothing.
struct Allowance {
    std::uint32_t depth = 0;
    std::uint64_t bytes = 0;  ///< 0 for a file that is in no other, where it follows from the size.
};

/// A file inside another: an attachment, or a member of an archive or a portfolio.
struct Part {
    std::string name;  ///< No two parts of a file have the same.
    std::uint64_t size = 0;
    std::function<std::string()> unpack;  ///< Good while the outer file's bytes are. It may throw.
    Allowance allowance;
};

/// Ends the one warning which does not say that some of a document may be missing.
inline constexpr std::string_view ocr_notice = " read by OCR, which can misread words";

struct ScanCount {
    std::uint32_t pages = 0;   ///< Of the whole document.
    std::uint32_t scans = 0;   ///< Those that are pictures of text.
    std::uint32_t tried = 0;   ///< Those that OCR has looked at.
    std::uint32_t unread = 0;  ///< Those whose text is missing, whether OCR has looked or not.

    /// Its topics are then those of a small part of it.
    bool is_mostly_unread() const { return unread * 2 > pages; }
};

/// What came of one file. Even one that failed may have parts.
struct FileReading {
    /// What the user could supply to have it read.
    enum class Need : std::uint8_t { nothing, ocr, password };

    std::optional<std::string> text;         ///< None for an archive, a portfolio or a corpus.
    std::vector<std::uint32_t> page_starts;  ///< In bytes of the text, for a PDF or a scan of several pages.
    std::vector<std::string> tables;         ///< Of a corpus: the text of each of its files or sheets.
    std::string table_extension;             ///< What `parse_rows` is to take those for.
    std::vector<std::string> warnings;
    std::string error;
    Need need = Need::nothing;
    ScanCount scans;
    std::vector<Part> parts;
};

}  // namespace pandect
