#include "files/archive_reader.h"

#include <archive.h>
#define ZLIB_CONST
#include <zlib.h>

#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cstring>
#include <new>

#include "base/error.h"
#include "files/file_input.h"

namespace pandect {
namespace {

Error damaged(const char* cause) {
    return Error(std::string("the file is damaged or cut short (") + (cause ? cause : "it ends too soon") + ")");
}

void support_xz(archive* reader) {
    archive_read_support_filter_xz(reader);
    archive_read_support_format_raw(reader);
    archive_read_support_format_empty(reader);
}

/// libarchive's own gzip filter does not verify the checksum.
class Gunzipper {
public:
    explicit Gunzipper(Blocks packed) : packed_(std::move(packed)) {
        if (inflateInit2(&stream_, 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
    }
    ~Gunzipper() { inflateEnd(&stream_); }
    Gunzipper(const Gunzipper&) = delete;
    Gunzipper& operator=(const Gunzipper&) = delete;

    std::string_view next_block() {
        stream_.next_out = reinterpret_cast<Bytef*>(block_.data());
        stream_.avail_out = block_bytes;
        while (stream_.avail_out > 0 && !has_ended_) {
            if (stream_.avail_in == 0) {
                const std::string_view more = packed_();
                stream_.next_in = reinterpret_cast<const Bytef*>(more.data());
                stream_.avail_in = static_cast<uInt>(more.size());
            }
            // Files joined end to end are one stream, and anything else after one is padding.
            has_ended_ = status_ == Z_STREAM_END && (stream_.avail_in == 0 || *stream_.next_in != 0x1F);
            if (has_ended_) break;
            if (status_ == Z_STREAM_END) inflateReset(&stream_);
            status_ = inflate(&stream_, Z_NO_FLUSH);
            if (status_ != Z_OK && status_ != Z_STREAM_END)
                throw damaged(status_ == Z_BUF_ERROR ? nullptr : zError(status_));
        }
        return {block_.data(), block_bytes - stream_.avail_out};
    }

private:
    Blocks packed_;
    z_stream stream_{};
    int status_ = Z_OK;
    bool has_ended_ = false;
    std::string block_ = std::string(block_bytes, '\0');
};

}  // namespace

ArchiveReader::ArchiveReader(Support support) : reader_(archive_read_new(), archive_read_free) {
    support(reader_.get());
}

ArchiveReader::ArchiveReader(Blocks source, Support support) : ArchiveReader(support) {
    source_ = std::move(source);
    // An exception must not pass through libarchive, which is C.
    const auto read = [](archive*, void* context, const void** data) -> la_ssize_t {
        ArchiveReader& self = *static_cast<ArchiveReader*>(context);
        try {
            const std::string_view block = self.source_();
            *data = block.data();
            return static_cast<la_ssize_t>(block.size());
        } catch (...) {
            self.source_failure_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    };
    if (archive_read_open(reader_.get(), this, nullptr, read, nullptr) != ARCHIVE_OK) fail();
}

ArchiveReader::ArchiveReader(const std::string& path, Support support) : ArchiveReader(support) {
    check_readable(path);
    if (archive_read_open_filename(reader_.get(), path.c_str(), block_bytes) != ARCHIVE_OK) fail();
}

void ArchiveReader::fail() const {
    if (source_failure_) std::rethrow_exception(source_failure_);
    throw damaged(archive_error_string(reader_.get()));
}

archive_entry* ArchiveReader::next_entry() {
    // libarchive converts a name to the thread's locale, and loses one that does not fit.
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t before = uselocale(utf8);
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(reader_.get(), &entry);
    uselocale(before);
    if (source_failure_ || (status != ARCHIVE_OK && status != ARCHIVE_WARN && status != ARCHIVE_EOF)) fail();
    return status == ARCHIVE_EOF ? nullptr : entry;
}

std::string_view ArchiveReader::next_block() {
    const la_ssize_t count = archive_read_data(reader_.get(), block_.data(), block_.size());
    if (count < 0) fail();
    return {block_.data(), static_cast<std::size_t>(count)};
}

Blocks file_blocks(const std::string& path) {
    if (path != "-") check_readable(path);
    const std::shared_ptr<std::FILE> file(path == "-" ? stdin : std::fopen(path.c_str(), "rbe"), [](std::FILE* own) {
        if (own != nullptr && own != stdin) std::fclose(own);
    });
    const auto failure = [] { return Error(std::string("cannot be read: ") + std::strerror(errno)); };
    if (!file) throw failure();
    return unpacked_blocks([=, block = std::string(block_bytes, '\0')]() mutable {
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0) throw failure();
        return std::string_view(block.data(), count);
    });
}

Blocks unpacked_blocks(Blocks packed) {
    if (look_ahead(packed).starts_with("\x1F\x8B")) {
        packed = [gunzipper = std::make_shared<Gunzipper>(std::move(packed))] { return gunzipper->next_block(); };
    }
    const auto reader = std::make_shared<ArchiveReader>(std::move(packed), support_xz);
    const bool is_empty = reader->next_entry() == nullptr;
    return [=] { return is_empty ? std::string_view() : reader->next_block(); };
}

}  // namespace pandect
