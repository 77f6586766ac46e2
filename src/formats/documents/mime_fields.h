#pragma once

#include <map>
#include <string>
#include <string_view>

#include "formats/documents/file_in_hand.h"

/// The header of a message or of one of its parts, and the encodings of RFC 2045, 2047 and 2231.
/// No library on conda-forge reads mail and also compiles to WebAssembly.
namespace pandect {

class MimeEntity {
public:
    explicit MimeEntity(std::string_view bytes);

    bool has_fields() const { return !fields_.empty(); }

    /// Unfolded, and otherwise as it stands. `name` is in lower case.
    std::string_view field(const std::string& name) const;
    /// In lower case, without its parameters.
    std::string token(const std::string& name) const;
    /// As it stands.
    std::string parameter(const std::string& name, const std::string& key) const;

    /// In UTF-8, and empty if it has none.
    std::string file_name(FileInHand& file) const;

    /// Without its transfer encoding.
    std::string content() const;
    /// Of a multipart entity. `is_whole` says whether its closing line was there.
    std::vector<std::string_view> parts(bool& is_whole) const;

private:
    std::map<std::string, std::string> parameters(const std::string& name) const;

    std::map<std::string, std::string> fields_;
    std::string_view body_;
};

/// A field with words such as "=?utf-8?B?…?=", in UTF-8.
std::string decode_field(std::string_view field, FileInHand& file);

}  // namespace pandect
