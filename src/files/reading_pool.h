#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <list>
#include <mutex>
#include <thread>

#include "formats/blocks.h"
#include "formats/corpus.h"

namespace pandect {

/// A file that was added, or one that was found inside it.
struct ReadFile {
    std::string id;
    std::string extension;
    std::size_t source = 0;            ///< The caller's own number for the file that was added.
    std::string parent;                ///< Empty for that file itself.
    std::string sha256;                ///< If the options ask for it, and the bytes could be had.
    FileReading reading;               ///< Without its parts, which follow it.
    std::optional<std::string> bytes;  ///< Of a part, if they were asked for and could be unpacked.
};

/// Reads files on all cores, and hands them over in the order in which they were added, on the caller's thread.
class ReadingPool {
public:
    using Take = std::function<void(ReadFile)>;
    enum class PartBytes : bool { drop, keep };

    ReadingPool(DocumentOptions options, Workers workers, Take take, PartBytes part_bytes = PartBytes::drop);
    ~ReadingPool();

    /// How many more files will be added, for the progress bar.
    void expect(std::size_t files) { expected_ += files; }

    /// `open` is used before this returns. What it throws is the file's error.
    void add(ReadFile file, const std::function<Blocks()>& open);

    /// Waits for all that was added.
    void finish();

private:
    struct Job {
        ReadFile file;
        std::function<std::string()> unpack;
        Allowance allowance;
        bool is_done = false;
    };

    using Jobs = std::list<Job>;

    void work();
    void settle(Jobs::iterator job, FileReading reading);
    void hand_over_until(const std::function<bool()>& has_room);

    DocumentOptions options_;
    Workers workers_;
    Take take_;
    PartBytes part_bytes_;
    std::size_t expected_ = 0;
    std::vector<std::thread> threads_;
    std::atomic<bool> is_ending_ = false;
    std::atomic<double> shares_ = 0;  ///< How far the files in hand have come, in all.

    std::mutex mutex_;
    std::condition_variable changed_;
    Jobs jobs_;
    std::deque<Jobs::iterator> waiting_;
    std::uint64_t held_bytes_ = 0;  ///< By the jobs that are done, and wait for an earlier one.
    std::size_t done_ = 0;
    std::size_t parts_ = 0;
    std::size_t added_ = 0;
};

enum class RowIds : bool { as_given, under_file };

/// One row for a document or a failure, a row for each of a corpus's, and none for an archive.
std::vector<CorpusRow> rows_of(ReadFile file, const CorpusOptions& options, RowIds ids);

}  // namespace pandect
