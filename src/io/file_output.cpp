#include "io/file_output.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "base/error.h"

namespace pandect {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& path, int code) {
    throw Error(path + ": cannot be written: " + std::strerror(code));
}

}  // namespace

void check_writable(const std::string& path) {
    if (fs::exists(path) && !fs::is_regular_file(path)) throw Error(path + ": is not a file that can be replaced");
    if (access(fs::absolute(path).parent_path().c_str(), W_OK) != 0) fail(path, errno);
}

void write_whole(const std::string& path, ByteView bytes) {
    check_writable(path);
    const std::string target = fs::weakly_canonical(path).string();
    const std::string draft = target + "." + std::to_string(getpid()) + ".part";
    std::FILE* file = std::fopen(draft.c_str(), "wbx");
    if (file == nullptr) fail(path, errno);
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 &&
                         fsync(fileno(file)) == 0;
    if (std::fclose(file) != 0 || !written || std::rename(draft.c_str(), target.c_str()) != 0) {
        const int code = errno;
        unlink(draft.c_str());
        fail(path, code);
    }
}

}  // namespace pandect
