// The readers of documents read any bytes, or refuse them.
#include "../core/any_document.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    pandect::any_document::read_every_way({reinterpret_cast<const char*>(data), size});
    return 0;
}
