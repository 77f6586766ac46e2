#pragma once

#include "formats/documents/file_in_hand.h"

namespace pandect {

/// What OCR reads in an image file. Each page of a TIFF counts as one scan.
std::string text_of_image(std::string_view bytes, FileInHand& file);

}  // namespace pandect
