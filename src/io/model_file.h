#pragma once

#include <string>

#include "model/model.h"

namespace pandect {

/// The bytes of a `.pandect` file for what `serialize` wrote, and the reverse.
Bytes pack_model(ByteView unpacked);
Bytes unpack_model(ByteView file);

/// Throws with the file's name.
Model read_model(const std::string& path);

}  // namespace pandect
