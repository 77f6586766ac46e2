#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <vector>

#include "files/file_output.h"

namespace pandect {

/// Files on their way into a folder. Until `publish`, a failure leaves the folder as it was, or absent.
class StagedFolder {
public:
    using Path = std::filesystem::path;

    /// The folder may be new, but its parent must exist. What an interrupted run left in it is cleared.
    explicit StagedFolder(Path folder);
    ~StagedFolder();
    StagedFolder(const StagedFolder&) = delete;
    StagedFolder& operator=(const StagedFolder&) = delete;

    /// `place` is relative to the folder.
    void copy(const Path& source, const Path& place);
    void write(const Path& place, ByteView bytes);

    /// A file of the folder's that `publish` would replace.
    std::optional<Path> first_clash() const;

    /// Moves the files in, in the order that they were added.
    void publish();

private:
    Path folder_;
    bool made_folder_ = false;
    std::vector<Path> places_;
    std::deque<Draft> drafts_;
};

}  // namespace pandect
