#pragma once

#include <exception>
#include <memory>
#include <string>
#include <string_view>

#include "formats/blocks.h"

struct archive;
struct archive_entry;

namespace pandect {

/// libarchive's reader, with its failures as errors.
class ArchiveReader {
public:
    /// Tells libarchive which formats and filters to accept.
    using Support = void (*)(archive*);

    ArchiveReader(Blocks source, Support support);
    /// For a format that seeks in its file.
    ArchiveReader(const std::string& path, Support support);
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;

    /// Null after the last.
    archive_entry* next_entry();
    /// Of the current entry.
    std::string_view next_block();

private:
    explicit ArchiveReader(Support support);
    [[noreturn]] void fail() const;

    Blocks source_;
    std::exception_ptr source_failure_;
    std::string block_ = std::string(block_bytes, '\0');
    std::unique_ptr<archive, int (*)(archive*)> reader_;
};

/// The content of a plain, gzip or xz file. "-" is standard input.
Blocks file_blocks(const std::string& path);

/// The same for a stream, such as a file inside an archive.
Blocks unpacked_blocks(Blocks packed);

}  // namespace pandect
