#include "api/caller.h"

#include <format>
#include <thread>

namespace pandect::api {

unsigned usual_threads() { return std::clamp(std::thread::hardware_concurrency(), 1U, most_threads); }

std::string file_size_text(std::size_t bytes) {
    const auto size = static_cast<double>(bytes);
    return size < 1e6 ? std::format("{:.1f} kB", size / 1e3) : std::format("{:.1f} MB", size / 1e6);
}

}  // namespace pandect::api
