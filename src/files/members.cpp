#include "files/members.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/input_limits.h"
#include "base/strings.h"
#include "files/file_input.h"
#include "files/study_files.h"
#include "formats/file_kind.h"

namespace pandect {
namespace {

namespace fs = std::filesystem;

/// "licence.txt" is not among these, since it may well be a legal document.
bool is_stray_file(std::string_view name) {
    constexpr std::array strays{"license",           "license.md",         "licence", "licence.md", "copying",
                                "dataset_info.json", "dataset_infos.json", "notice"};
    const std::string lower = ascii_lower(name);
    return (lower.substr(0, lower.find('.')) == "readme" && !is_rich_extension(extension_of(lower))) ||
           lower.ends_with(".pandect") || lower.ends_with('~') || std::ranges::count(strays, lower) > 0;
}

/// Keeps a walk within the limits, and its visitor from strays.
class Walk {
public:
    Walk(const std::function<void(const Member&)>& visit, Strays strays) : visit_(visit), strays_(strays) {}

    /// `bytes` is what the entry says of its size, which refuses an honest bomb before it is unpacked.
    void count_entry(std::uint64_t bytes) {
        if (++entries_ > limits::archive_entries) {
            throw Error("holds more than the limit of " + counted(limits::archive_entries, "file"));
        }
        add_bytes(declared_bytes_, bytes);
    }

    void visit_file(std::string_view path, const std::function<Blocks()>& open,
                    const std::function<Blocks()>& open_packed, const std::string& file = {}) {
        std::vector<std::string> names;
        // Some Windows programs write backslashes into a zip file.
        for (const std::string_view name : tokens_of(path, "/\\")) {
            if (name != ".") names.emplace_back(name);
        }
        if (names.empty() || is_clutter_path(names)) return;
        if (strays_ == Strays::skip && (is_clutter(names.back()) || is_stray_file(names.back()))) return;
        check_depth(names.size() - 1, names.front());
        const auto counting = [this](const std::function<Blocks()>& source) {
            return [this, &source] {
                return Blocks([this, blocks = source()] {
                    const std::string_view block = blocks();
                    add_bytes(read_bytes_, block.size());
                    return block;
                });
            };
        };
        visit_({join(names, "/"), counting(open), counting(open_packed), file});
    }

    static void check_depth(std::size_t folders, const std::string& top) {
        if (folders <= limits::folder_depth) return;
        throw Error(top + ": folders nest deeper than the limit of " + counted(limits::folder_depth, "level"));
    }

private:
    static void add_bytes(std::uint64_t& total, std::uint64_t bytes) {
        total += bytes;
        check_unpacked_total(total);
    }

    const std::function<void(const Member&)>& visit_;
    Strays strays_;
    std::size_t entries_ = 0;
    std::uint64_t declared_bytes_ = 0;
    std::uint64_t read_bytes_ = 0;
};

void walk_folder(const fs::path& top, const fs::path& inner, std::size_t depth, Walk& walk) {
    std::error_code error;
    std::vector<fs::directory_entry> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(top / inner, error)) {
        walk.count_entry(0);
        entries.push_back(entry);
    }
    std::ranges::sort(entries);
    for (const fs::directory_entry& entry : entries) {
        const fs::path name = inner / entry.path().filename();
        std::error_code dangling;
        if (entry.is_other(dangling) || is_written_by_study(entry.path())) continue;
        if (entry.is_directory(dangling)) {
            if (is_clutter(name.filename().string())) continue;
            Walk::check_depth(depth + 1, name.begin()->string());
            walk_folder(top, name, depth + 1, walk);
        } else {
            walk.visit_file(name.string(), [&] { return file_blocks(entry.path().string()); }, {}, entry.path());
        }
    }
    if (error) throw Error((inner.empty() ? "" : inner.string() + ": ") + "cannot be read: " + error.message());
}

void walk_archive(ArchiveReader&& reader, Walk& walk) {
    while (archive_entry* entry = reader.next_entry()) {
        walk.count_entry(static_cast<std::uint64_t>(std::max<la_int64_t>(archive_entry_size(entry), 0)));
        if (archive_entry_filetype(entry) == AE_IFDIR) continue;
        const char* name = archive_entry_pathname(entry);
        if (name == nullptr) throw Error("the archive has an entry whose name cannot be read");
        const auto open_packed = [&] {
            if (archive_entry_is_encrypted(entry) != 0) throw Error("is protected by a password; unpack it first");
            if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
                throw Error("is a link or a device, not a file");
            }
            return Blocks([&] { return reader.next_block(); });
        };
        walk.visit_file(name, [&] { return unpacked_blocks(open_packed()); }, open_packed);
    }
}

}  // namespace

bool is_archive(const std::string& path) {
    const std::string extension = content_extension(path);
    return extension == ".zip" || extension == ".tar" || extension == ".tgz" || extension == ".txz";
}

void for_each_member(const std::string& path, const std::function<void(const Member&)>& visit, Strays strays) {
    Walk walk(visit, strays);
    if (fs::is_directory(path)) return walk_folder(path, {}, 0, walk);
    if (content_extension(path) == ".zip") {
        return walk_archive({path, [](archive* reader) { archive_read_support_format_zip_seekable(reader); }}, walk);
    }
    const Blocks tar = file_blocks(path);
    walk_archive({tar, [](archive* reader) { archive_read_support_format_tar(reader); }}, walk);
    // The checksum of gzip or xz lies beyond the end of the tar.
    for (std::string_view padding; !(padding = tar()).empty();) walk.count_entry(padding.size());
}

}  // namespace pandect
