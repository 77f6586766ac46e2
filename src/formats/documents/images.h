#pragma once

#include "formats/documents/file_in_hand.h"

namespace pandect {

/// Whether it has the pixels of a legible page, and is no logo or icon. Yes, if its header does not say.
bool may_be_scan(std::string_view image);

/// What OCR reads in an image file. Each page of a TIFF counts as one scan.
PagedText text_of_image(std::string_view bytes, FileInHand& file);

}  // namespace pandect
