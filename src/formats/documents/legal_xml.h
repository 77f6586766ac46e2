#pragma once

#include "formats/documents/file_in_hand.h"

namespace pandect {

/// The text of Akoma Ntoso, Formex or any other XML, without its metadata. Notes follow the body.
void read_xml(std::string bytes, FileInHand& file);

}  // namespace pandect
