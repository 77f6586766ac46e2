#include "files/reading_pool.h"
#include "base/strings.h"

#include "base/interruption.h"
#include "files/file_input.h"
#include "files/reader_process.h"
#include "files/text_libraries.h"
#include "formats/documents/read_file.h"
#include "formats/sha256.h"

namespace pandect {
namespace {

constexpr std::uint64_t most_held_bytes = 256 * limits::mebibyte;

std::uint64_t bytes_held_by(const ReadFile& file) {
    std::uint64_t bytes = (file.bytes ? file.bytes->size() : 0) + (file.reading.text ? file.reading.text->size() : 0);
    for (const std::string& table : file.reading.tables) bytes += table.size();
    return bytes;
}

}  // namespace

ReadingPool::ReadingPool(DocumentOptions options, Workers workers, Take take, PartBytes part_bytes)
    : options_(std::move(options)), workers_(std::move(workers)), take_(std::move(take)), part_bytes_(part_bytes) {}

ReadingPool::~ReadingPool() {
    {
        const std::scoped_lock lock(mutex_);
        is_ending_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void ReadingPool::add(ReadFile file, const std::function<Blocks()>& open) {
    hand_over_until([&] { return waiting_.size() < workers_.threads && held_bytes_ < most_held_bytes; });
    Job job{std::move(file)};
    std::optional<FileReading> reading;
    try {
        Blocks blocks = open();
        const FileKind kind = kind_of_file(job.file.extension, look_ahead(blocks));
        if (kind <= FileKind::table) {
            // Plain text meets no parser that could crash, and a corpus may be larger than any document.
            TextLibraries libraries;
            const std::uint64_t most = kind == FileKind::table ? limits::unpacked_file_bytes : most_bytes_of(kind);
            const std::string bytes = read_lines(blocks, most);
            reading = read_file(bytes, job.file.extension, options_, libraries);
            if (options_.keeps_account && reading->tables.empty()) job.file.sha256 = sha256_of(bytes);
        } else {
            job.unpack = [bytes = read_bytes(blocks, most_bytes_of(kind))]() mutable { return std::move(bytes); };
        }
    } catch (const Error& error) {
        reading = {.error = error.what()};
    }
    const std::scoped_lock lock(mutex_);
    ++added_;
    const auto placed = jobs_.insert(jobs_.end(), std::move(job));
    if (reading) return settle(placed, std::move(*reading));
    waiting_.push_back(placed);
    while (threads_.size() < workers_.threads) threads_.emplace_back(&ReadingPool::work, this);
    changed_.notify_all();
}

void ReadingPool::finish() {
    hand_over_until([&] { return jobs_.empty(); });
    if (workers_.on_progress) workers_.on_progress("reading", 1, 1);
}

void ReadingPool::work() {
    ReaderProcess reader(is_ending_);
    for (std::unique_lock lock(mutex_);;) {
        changed_.wait(lock, [&] { return is_ending_ || !waiting_.empty(); });
        if (is_ending_) return;
        const Jobs::iterator job = waiting_.front();
        waiting_.pop_front();
        changed_.notify_all();
        lock.unlock();
        FileReading reading;
        double counted = 0;
        const auto count_share = [&](double share) { shares_ += share - std::exchange(counted, share); };
        try {
            std::string bytes = std::exchange(job->unpack, {})();
            if (options_.keeps_account) job->file.sha256 = sha256_of(bytes);
            reading = reader.read(bytes, {job->file.extension, options_, job->allowance}, count_share);
            if (part_bytes_ == PartBytes::keep && !job->file.parent.empty()) job->file.bytes = std::move(bytes);
        } catch (const Error& error) {
            reading.error = error.what();
        } catch (const std::bad_alloc&) {
            reading.error = memory_refusal;
        }
        lock.lock();
        count_share(0);
        settle(job, std::move(reading));
    }
}

/// The parts come next, so that no more files are opened while their bytes are held.
void ReadingPool::settle(Jobs::iterator job, FileReading reading) {
    std::vector<Jobs::iterator> parts;
    for (const auto next = std::next(job); Part& part : std::exchange(reading.parts, {})) {
        ReadFile file{job->file.id + '/' + part.name, extension_of(part.name), job->file.source, job->file.id};
        parts.push_back(jobs_.insert(next, {std::move(file), std::move(part.unpack), part.allowance}));
    }
    waiting_.insert(waiting_.begin(), parts.begin(), parts.end());
    parts_ += parts.size();
    job->file.reading = std::move(reading);
    job->is_done = true;
    held_bytes_ += bytes_held_by(job->file);
    ++done_;
    changed_.notify_all();
}

void ReadingPool::hand_over_until(const std::function<bool()>& has_room) {
    for (std::unique_lock lock(mutex_);;) {
        const auto is_ready = [&] { return !jobs_.empty() && jobs_.front().is_done; };
        changed_.wait_for(lock, std::chrono::milliseconds(100), [&] { return is_ready() || has_room(); });
        if (!is_ready() && has_room()) return;
        std::optional<ReadFile> file;
        if (is_ready()) {
            held_bytes_ -= bytes_held_by(jobs_.front().file);
            file = std::move(jobs_.front().file);
            jobs_.pop_front();
        }
        constexpr std::size_t steps = 100;
        const std::size_t total = (std::max(expected_, added_) + parts_) * steps;
        const auto begun = static_cast<std::size_t>(std::max(shares_ * steps, 0.0));
        const std::size_t done = std::min(done_ * steps + begun, total - 1);
        lock.unlock();
        allow_interruption();
        if (workers_.on_progress) workers_.on_progress("reading", done, total);
        if (file) take_(std::move(*file));
        lock.lock();
    }
}

std::vector<CorpusRow> rows_of(ReadFile file, const CorpusOptions& options, RowIds ids) {
    FileReading& reading = file.reading;
    std::vector<CorpusRow> rows;
    try {
        if (!reading.tables.empty()) rows = parse_corpus(reading, options);
    } catch (const Error& error) {
        reading.error = error.what();
    }
    if (reading.text || !reading.error.empty()) {
        return {{.id = std::move(file.id),
                 .text = std::move(reading.text).value_or(""),
                 .error = std::move(reading.error),
                 .parent = std::move(file.parent),
                 .warnings = std::move(reading.warnings),
                 .is_mostly_unread = reading.scans.is_mostly_unread(),
                 .page_starts = std::move(reading.page_starts),
                 .sha256 = std::move(file.sha256)}};
    }
    for (const std::string& warning : reading.warnings) options.on_warning(file.id + ": " + warning);
    for (CorpusRow& row :
         ids == RowIds::under_file || !file.parent.empty() ? std::span(rows) : std::span<CorpusRow>()) {
        row.id = file.id + '/' + row.id;
        row.parent = file.id;
    }
    if (options.documents.keeps_account && !rows.empty() && !reading.warnings.empty())
        rows.push_back({.id = file.id, .error = join(reading.warnings, "; ")});
    return rows;
}

}  // namespace pandect
