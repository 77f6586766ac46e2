#pragma once

#include <map>

#include "files/reader_program/shared_library.h"
#include "formats/documents/libraries.h"

namespace pandect {

/// The Tesseract that is installed, if any is, with the languages that it came with.
class Tesseract {
public:
    /// It is the one that PANDECT_TESSERACT names, or else the one at `path`, or else the system's.
    explicit Tesseract(const std::string& path);

    const std::vector<std::string>& languages() const { return languages_; }

    std::string recognise(const Picture& picture, const std::string& languages);

private:
    void* engine_for(const std::string& languages);

    SharedLibrary library_;
    std::vector<std::string> languages_;
    std::map<std::string, void*> engines_;
};

}  // namespace pandect
