#include "files/file_output.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <utility>

#include "base/error.h"

namespace pandect {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& path, int code) {
    throw Error(path + ": cannot be written: " + std::strerror(code));
}

constexpr mode_t usual_mode = 0666;
constexpr const char* own_files = "/proc/self/fd/";

int open_unnamed([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
    if (access(own_files, X_OK) == 0) return open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, usual_mode);
#endif
    return -1;
}

bool write_all(int descriptor, ByteView bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0) return false;
        bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return fsync(descriptor) == 0;
}

}  // namespace

Draft::Draft(const fs::path& folder, ByteView bytes, std::string shown_as)
    : shown_as_(std::move(shown_as)), descriptor_(open_unnamed(folder)) {
    static std::atomic<unsigned> drafts = 0;
    name_ = folder / ("." + std::to_string(getpid()) + "." + std::to_string(drafts++) + ".part");
    if (descriptor_ < 0) {
        descriptor_ = open(name_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, usual_mode);
        is_named_ = descriptor_ >= 0;
    }
    if (descriptor_ >= 0 && write_all(descriptor_, bytes)) return;
    const int code = errno;
    discard();
    fail(shown_as_, code);
}

Draft::~Draft() { discard(); }

void Draft::discard() {
    if (is_named_) unlink(name_.c_str());
    if (descriptor_ >= 0) close(descriptor_);
}

void Draft::publish(const fs::path& target) {
    const std::string source = own_files + std::to_string(descriptor_);
    const auto link_as = [&](const fs::path& name) {
        return linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
    };
    if (!is_named_ && link_as(target)) return;
    // Only a rename can replace a file, and that needs a name.
    is_named_ = is_named_ || link_as(name_);
    if (!is_named_ || std::rename(name_.c_str(), target.c_str()) != 0) fail(shown_as_, errno);
    is_named_ = false;
}

bool Draft::is_leftover(const fs::path& path) {
    const std::string stem = path.stem().string();
    return path.extension() == ".part" && stem.size() > 1 && stem[0] == '.' &&
           stem.find_first_not_of(".0123456789") == stem.npos;
}

void check_writable(const std::string& path) {
    if (fs::exists(path) && !fs::is_regular_file(path)) throw Error(path + ": is not a file that can be replaced");
    if (access(fs::absolute(path).parent_path().c_str(), W_OK) != 0) fail(path, errno);
}

std::string opening_of(const fs::path& path, std::size_t bytes) {
    if (std::error_code missing; !fs::is_regular_file(path, missing)) return {};
    std::string opening(bytes, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file) throw Error(path.string() + ": cannot be read: " + std::strerror(errno));
    opening.resize(static_cast<std::size_t>(file.read(opening.data(), static_cast<std::streamsize>(bytes)).gcount()));
    return opening;
}

void write_whole(const std::string& path, ByteView bytes) {
    check_writable(path);
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    Draft(target.parent_path(), bytes, path).publish(target);
}

}  // namespace pandect
