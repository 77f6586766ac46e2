#include "files/row_stream.h"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "base/strings.h"
#include "files/corpus_file.h"
#include "files/file_input.h"
#include "formats/row_parser.h"
#include "text/words.h"

namespace pandect {
namespace {

class RowStream {
public:
    RowStream(int descriptor, const CorpusOptions& options) : descriptor_(descriptor), parser_(options) {}

    /// Reads until it has seen a JSON object or a header. Returns false if the format is another.
    bool recognise() {
        constexpr std::size_t most_opening_lines = 64;
        if (parser_.options().content == Content::features) return false;
        for (std::size_t end = 0, lines = 1; lines <= most_opening_lines; ++lines) {
            std::size_t line_end = 0;
            for (std::size_t from = end; (line_end = pending_.find('\n', from)) == pending_.npos;) {
                from = pending_.size();
                if (from > limits::line_bytes || !read_more()) return false;
            }
            end = line_end + 1;
            // Compressed files and UTF-16 have zero bytes.
            if (pending_.find('\0') < end) return false;
            if (const std::optional<bool> verdict = judge_opening(end, lines)) return *verdict;
        }
        return false;
    }

    void read_rows(const TakeRows& take) {
        for (bool more = true; more;) {
            for (; scanned_ < pending_.size(); ++scanned_) {
                if (ends_.ends_with(pending_[scanned_])) add_record(scanned_ + 1);
            }
            if (pending_.size() - used_ > limits::line_bytes) throw line_too_long(line_);
            if (used_ >= most_batch_bytes || !has_arrived()) hand_over(take);
            more = read_more();
        }
        add_record(pending_.size());
        hand_over(take);
        if (rows_given_ == 0) throw Error("the file has no rows");
    }

    /// All of the stream, from its start.
    Blocks blocks() {
        return [this, started = false]() mutable -> std::string_view {
            if (std::exchange(started, true)) {
                pending_.clear();
                read_more();
            }
            return pending_;
        };
    }

private:
    static constexpr std::size_t most_batch_bytes = 8 * limits::mebibyte;

    /// Nothing, if only a later line can tell.
    std::optional<bool> judge_opening(std::size_t end, std::size_t lines) {
        const CorpusOptions& options = parser_.options();
        try {
            const std::string opening = as_utf8(pending_.substr(0, end), options.documents.encoding);
            if (trim(opening).empty()) return std::nullopt;
            if (trim(opening).starts_with('{')) return true;
            if (trim(opening).starts_with('[')) return false;
            ends_ = RecordEnds(table_.emplace(opening, std::array{options.text_field}).delimiter());
        } catch (const MissingColumn&) {
            return std::nullopt;
        } catch (const Error&) {
            return false;
        }
        used_ = scanned_ = end;
        line_ += lines;
        return true;
    }

    bool has_arrived() const {
        pollfd wanted{descriptor_, POLLIN, 0};
        return poll(&wanted, 1, 0) > 0;
    }

    bool read_more() {
        while (!has_ended_) {
            const ssize_t count = read(descriptor_, block_.data(), block_.size());
            if (count < 0 && errno == EINTR) continue;
            if (count < 0) throw Error(std::string("cannot be read: ") + std::strerror(errno));
            pending_.append(block_.data(), static_cast<std::size_t>(count));
            if (count > 0) return true;
            has_ended_ = true;
        }
        return false;
    }

    void add_record(std::size_t end) {
        std::string bytes = pending_.substr(used_, end - used_);
        const std::size_t line = std::exchange(line_, line_ + std::ranges::count(bytes, '\n'));
        used_ = end;
        try {
            const std::string text = as_utf8(std::move(bytes), parser_.options().documents.encoding, line);
            if (table_) {
                table_->go_on_with(text, line);
                while (auto cells = table_->next()) add_row(parse_cells(*table_, std::move(*cells), parser_));
            } else if (!trim(text).empty()) {
                add_row(parse_object(trim(text), line, parser_));
            }
        } catch (const Error& error) {
            rows_.push_back({.line = line, .error = error.what()});
        }
    }

    void add_row(CorpusRow row) {
        try {
            at_place(line_place(row.line), [&] {
                parser_.check_fields();
                check_document_size(row.text.size());
            });
        } catch (const Error& error) {
            row = {.id = row.id, .line = row.line, .error = error.what()};
        }
        rows_.push_back(std::move(row));
    }

    void hand_over(const TakeRows& take) {
        pending_.erase(0, used_);
        scanned_ -= std::exchange(used_, 0);
        for (CorpusRow& row : rows_) {
            if (++rows_given_; row.id.empty()) row.id = std::to_string(rows_given_);
        }
        if (!rows_.empty()) take(std::exchange(rows_, {}));
    }

    int descriptor_;
    RowParser parser_;
    std::optional<Table> table_;  ///< Without one, the rows are JSON Lines.
    RecordEnds ends_;
    std::string block_ = std::string(block_bytes, '\0');
    std::string pending_;
    std::size_t used_ = 0;  ///< Of `pending_`, the bytes that are rows by now, and those that `ends_` has seen.
    std::size_t scanned_ = 0;
    std::size_t line_ = 1;
    bool has_ended_ = false;
    std::vector<CorpusRow> rows_;
    std::size_t rows_given_ = 0;
};

}  // namespace

void stream_rows(int descriptor, const CorpusOptions& options, const TakeRows& take) {
    RowStream stream(descriptor, options);
    if (stream.recognise()) return stream.read_rows(take);
    take(read_corpus(unpacked_blocks(stream.blocks()), "", options));
}

}  // namespace pandect
