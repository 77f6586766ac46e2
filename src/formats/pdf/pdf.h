#pragma once

#include "formats/documents/file_in_hand.h"

namespace pandect {

/// Its pages, by OCR where they are scans, with their forms and comments. Embedded files are parts.
void read_pdf(std::string_view bytes, FileInHand& file);

}  // namespace pandect
