#pragma once

#include <filesystem>

#include "formats/blocks.h"

namespace pandect {

/// A folder that is filled beside its place, and takes it only when it is whole. It can replace nothing.
class NewFolder {
public:
    using Path = std::filesystem::path;

    /// Throws unless the place is free, or is an empty folder.
    static void check_free(const Path& place);

    explicit NewFolder(const Path& place);
    ~NewFolder();
    NewFolder(const NewFolder&) = delete;
    NewFolder& operator=(const NewFolder&) = delete;

    /// `inside` is relative. Each returns the new file's path.
    Path write(const Path& inside, const Blocks& blocks);
    Path write(const Path& inside, std::string_view bytes);
    /// The copy keeps the file's date.
    Path copy(const Path& source, const Path& inside);

    /// It may lie inside the very folder that is being read.
    bool holds(const Path& file) const;

    void discard(const Path& inside);

    void publish();

private:
    Path room_for(const Path& inside) const;

    Path place_;
    Path draft_;
};

}  // namespace pandect
