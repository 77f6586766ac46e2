#pragma once

#include <filesystem>
#include <string>

#include "base/bytes.h"

namespace pandect {

/// A file's content on its way to its place. Where the system allows, it has no name until then, so a program that
/// is killed leaves nothing behind.
class Draft {
public:
    /// `folder` must be on the file system of the place. Errors name `shown_as`.
    Draft(const std::filesystem::path& folder, ByteView bytes, std::string shown_as);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    /// Replaces `target` in one step.
    void publish(const std::filesystem::path& target);

    /// Whether a file or a folder has the name of one that this program, or an earlier release, did not finish.
    static bool is_leftover(const std::filesystem::path& path);

private:
    void discard();

    std::string shown_as_;
    std::filesystem::path name_;
    bool is_named_ = false;
    int descriptor_ = -1;
};

/// Throws now if `write_whole` could not write there, so that long work is not wasted.
void check_writable(const std::string& path);

/// The first bytes of a file, from which a command tells its own earlier output. Empty if there is no such file.
std::string opening_of(const std::filesystem::path& path, std::size_t bytes = 64);

/// Replaces the file in one step: it holds either what it held before or all of `bytes`.
void write_whole(const std::string& path, ByteView bytes);

}  // namespace pandect
