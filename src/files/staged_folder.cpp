#include "files/staged_folder.h"

#include <csignal>
#include <fstream>
#include <iterator>

#include "base/error.h"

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

/// Holds back Ctrl-C and the like while it lives.
class Uninterrupted {
public:
    Uninterrupted() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;

private:
    sigset_t before_{};
};

}  // namespace

StagedFolder::StagedFolder(Path folder) : folder_(std::move(folder)) {
    writing(folder_, [&] {
        if (fs::exists(folder_) && !fs::is_directory(folder_)) throw Error(folder_.string() + ": is not a folder");
        made_folder_ = fs::create_directory(folder_);
        for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
            if (Draft::is_leftover(entry.path())) fs::remove_all(entry.path());
        }
    });
}

StagedFolder::~StagedFolder() {
    drafts_.clear();
    // This fails, as it should, once anything has been published.
    if (std::error_code ignored; made_folder_) fs::remove(folder_, ignored);
}

void StagedFolder::copy(const Path& source, const Path& place) {
    // Not copy_file, which would keep permissions that may shut a web server out.
    std::ifstream file(source, std::ios::binary);
    if (!file) throw Error(source.string() + ": cannot be read");
    write(place, bytes_of(std::string(std::istreambuf_iterator<char>(file), {})));
}

void StagedFolder::write(const Path& place, ByteView bytes) {
    drafts_.emplace_back(folder_, bytes, (folder_ / place).string());
    places_.push_back(place);
}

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
    const Uninterrupted whole;
    for (std::size_t file = 0; file < places_.size(); ++file) drafts_[file].publish(folder_ / places_[file]);
}

}  // namespace pandect
