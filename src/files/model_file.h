#pragma once

#include <string>

#include "model/model.h"

namespace pandect {

/// The bytes of a `.pandect` file for what `serialize` wrote, and the reverse.
Bytes pack_model(ByteView unpacked);
Bytes unpack_model(ByteView file);

Lexicon unpack_lexicon(ByteView file);

/// A model's or a graph's file as it lies on disk. Throws, without the file's name, past the size limit.
Bytes read_model_bytes(const std::string& path);

/// Throws now if a model could not be written there, or would replace anything but a model or an empty file.
void check_model_output(const std::string& path);
void write_model(const std::string& path, ByteView file);

/// Throws with the file's name.
Model read_model(const std::string& path);

}  // namespace pandect
