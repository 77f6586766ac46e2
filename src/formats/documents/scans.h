#pragma once

#include "formats/documents/libraries.h"
#include "formats/documents/reading.h"
#include "formats/pages/text_page.h"

namespace pandect {

/// The scanned pages of one document: it has OCR read them, and keeps count of what was not read.
class Scans {
public:
    Scans(const DocumentOptions& options, Libraries& libraries) : options_(options), libraries_(libraries) {}

    /// Call it before so many are read.
    void expect(std::size_t scans) { count_.scans += static_cast<std::uint32_t>(scans); }

    /// Nothing if there is no OCR, it has read as many pages as it may, or it can make nothing of this one.
    std::optional<TextPage> read(const std::function<Picture()>& draw);

    const ScanCount& count() const { return count_; }

    /// Adds the counts and the warnings. Where next to nothing was read, it puts a refusal in place of the text.
    void conclude(FileReading& reading);

private:
    struct Attempt;

    Attempt attempt(Picture picture, const std::string& languages, int quarter_turns);
    Attempt best_attempt(const Picture& picture);
    bool has_ocr();

    const DocumentOptions& options_;
    Libraries& libraries_;
    std::optional<std::vector<std::string>> available_;
    ScanCount count_;
    std::uint32_t recognised_ = 0;
    std::uint32_t doubtful_ = 0;
    std::uint32_t illegible_ = 0;

    // The next page is likely to be as the last one was.
    std::string languages_;
    int quarter_turns_ = 0;
    int vain_searches_ = 0;
};

}  // namespace pandect
