#include "io/staged_folder.h"

#include <unistd.h>

#include <fstream>
#include <iterator>

#include "base/error.h"
#include "io/file_output.h"

namespace pandect {
namespace {

namespace fs = std::filesystem;

template <typename Action>
void writing(const fs::path& path, Action&& action) {
    try {
        action();
    } catch (const fs::filesystem_error& error) {
        throw Error(path.string() + ": cannot be written: " + error.code().message());
    }
}

}  // namespace

StagedFolder::StagedFolder(Path folder)
    : folder_(std::move(folder)), staging_(folder_ / ("." + std::to_string(getpid()) + ".part")) {
    writing(folder_, [&] {
        if (fs::exists(folder_) && !fs::is_directory(folder_)) throw Error(folder_.string() + ": is not a folder");
        made_folder_ = fs::create_directory(folder_);
        fs::create_directory(staging_);
    });
}

StagedFolder::~StagedFolder() {
    std::error_code ignored;
    fs::remove_all(staging_, ignored);
    // This fails, as it should, once anything has been published.
    if (made_folder_) fs::remove(folder_, ignored);
}

StagedFolder::Path StagedFolder::add(const Path& place) {
    places_.push_back(place);
    return staging_ / std::to_string(places_.size() - 1);
}

void StagedFolder::copy(const Path& source, const Path& place) {
    // Not copy_file, which would keep permissions that may shut a web server out.
    std::ifstream file(source, std::ios::binary);
    if (!file) throw Error(source.string() + ": cannot be read");
    write(place, bytes_of(std::string(std::istreambuf_iterator<char>(file), {})));
}

void StagedFolder::write(const Path& place, ByteView bytes) { write_whole(add(place).string(), bytes); }

std::optional<StagedFolder::Path> StagedFolder::first_clash() const {
    for (const Path& place : places_) {
        if (fs::exists(folder_ / place)) return folder_ / place;
    }
    return std::nullopt;
}

void StagedFolder::publish() {
    for (const Path& place : places_) {
        const Path target = folder_ / place;
        writing(target, [&] { fs::create_directories(target.parent_path()); });
        check_writable(target.string());
    }
    for (std::size_t file = 0; file < places_.size(); ++file) {
        const Path target = folder_ / places_[file];
        writing(target, [&] { fs::rename(staging_ / std::to_string(file), target); });
    }
}

}  // namespace pandect
