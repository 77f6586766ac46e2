#pragma once

#include <map>

#include "formats/documents/file_in_hand.h"
#include "formats/documents/prose.h"
#include "formats/documents/xml.h"
#include "formats/documents/zip.h"

namespace pandect {

/// The zip that an Office or OpenDocument file is. All that is unpacked from it counts against the file's allowance.
class Package {
public:
    Package(const std::vector<ZipEntry>& entries, FileInHand& in_hand);

    bool has(std::string_view path) const;
    /// Both are empty for a part that is missing.
    std::string bytes(std::string_view path) const;
    XmlDocument xml(std::string_view path) const;

    /// A picture that stands for a page. Its text is added if OCR can read it.
    void read_scan(std::string_view path, Prose& text) const;

    /// An object inside a document, which is a part of its own if it is a kind that can be read.
    void take_embedded(std::string_view path) const;

    FileInHand& file;

private:
    std::map<std::string, ZipEntry> entries_;
};

/// What one part of an Office file refers to. Addresses outside the file are left out, so that none can be followed.
class Relations {
public:
    /// An empty path gives those of the package itself.
    Relations(const Package& package, std::string_view path);

    /// Each gives a path, or nothing. A type is named by its last word, such as "styles".
    std::string with_id(std::string_view id) const;
    std::string of_type(std::string_view type) const;

    /// `types` has spaces between them.
    std::vector<std::string> of_types(std::string_view types) const;

private:
    std::map<std::string, std::string, std::less<>> by_id_;
    std::multimap<std::string, std::string, std::less<>> by_type_;
};

}  // namespace pandect
