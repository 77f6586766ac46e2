#pragma once

#include "formats/documents/file_in_hand.h"

/// Text that may state its own encoding.
namespace pandect {

/// What the file states outranks the user's choice, which is meant for the files that state nothing.
std::string decode_stated(std::string bytes, std::string_view stated, FileInHand& file);

/// For a name, which must not cost its file: bytes that cannot be decoded are replaced.
std::string decode_name(std::string_view bytes, std::string_view stated, FileInHand& file);

/// The document in a web page. `stated` is what a message says of it, and outranks the page's own word.
std::string text_of_page(std::string bytes, FileInHand& file, std::string_view stated = {});
std::string text_of_decoded_page(std::string_view utf8, Libraries& libraries);

std::string decode_xml(std::string bytes, FileInHand& file);

}  // namespace pandect
