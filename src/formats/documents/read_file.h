#pragma once

#include "formats/documents/libraries.h"
#include "formats/documents/reading.h"

namespace pandect {

inline constexpr const char* memory_refusal = "the file unpacks to more than the limit on a reader's memory";
inline constexpr const char* crash_refusal =
    "the reader gave up: the file is damaged, or unpacks to more than the limit on a reader's memory";

/// Reads one file of any kind, in every front end. The files inside it are left to the caller, which can then give
/// each its own turn. `extension` is in lower case, with its dot. A refusal is in the result, and is not thrown.
FileReading read_file(std::string_view bytes, std::string_view extension, const DocumentOptions& options,
                      Libraries& libraries, Allowance allowance = {});

}  // namespace pandect
