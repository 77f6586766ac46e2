#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "formats/json_fields.h"

namespace pandect {

struct RecordVisitor {
    std::function<bool(std::string_view column)> wants;
    std::function<void(std::span<const JsonField>)> visit;
};

/// Visits each row of a Parquet file. A class's number becomes its name, where Hugging Face's metadata gives one.
/// Throws with the row and the cause. The linkage only gives the function a name that `dlsym` can find.
extern "C" [[gnu::visibility("default")]] void pandect_read_parquet(std::string_view bytes,
                                                                    const RecordVisitor& visitor);

}  // namespace pandect
