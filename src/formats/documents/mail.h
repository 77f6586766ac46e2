#pragma once

#include "formats/documents/file_in_hand.h"

namespace pandect {

/// An .eml file, or a web archive. The body is plain text.
Message parse_mime(std::string_view bytes, FileInHand& file);

/// The subject and the body are the document, and each attachment is a part.
void read_message(Message message, FileInHand& file);

}  // namespace pandect
