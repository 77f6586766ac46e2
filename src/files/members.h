#pragma once

#include <functional>
#include <string>

#include "files/archive_reader.h"

namespace pandect {

/// A file in a folder or an archive.
struct Member {
    std::string name;  ///< Its path from the top, with slashes.
    /// Its content, unpacked. In an archive, only while the member is being visited.
    std::function<Blocks()> open;
    std::function<Blocks()> open_packed;  ///< In an archive: its very bytes, even if it is itself compressed.
    std::string file;                     ///< In a folder: its path on disk.

    /// For one that is not kept in memory, and so need not count towards a folder's limit.
    Blocks open_document() const { return file.empty() ? open() : file_blocks(file); }
};

/// Files that are seldom part of a corpus, such as a README. Hidden files are never visited.
enum class Strays : bool { skip, visit };

/// By its name: zip, or tar that is plain or packed with gzip or xz.
bool is_archive(const std::string& path);

/// Visits the files of a folder or an archive, without those that systems leave lying
/// about, or that a study wrote. Nothing is written to disk. Throws past the limits on entries, depth and unpacked
/// size.
void for_each_member(const std::string& path, const std::function<void(const Member&)>& visit,
                     Strays strays = Strays::skip);

}  // namespace pandect
