#pragma once

#include <map>
#include <set>

#include "api/native/documents.h"
#include "files/corpus_file.h"
#include "files/members.h"
#include "files/new_folder.h"
#include "files/reading_pool.h"

/// The first half of sorting: finding, reading and classifying the documents.
namespace pandect::api {

/// Attachments wait here, inside the new folder, until their places are known.
inline constexpr std::string_view waiting_room = ".parts";

struct SortedItem {
    std::string name;
    std::string file;  ///< Where it lies, unless it is in an archive or is a corpus's row.
    std::optional<std::string> row_text;
    std::string error;
    std::vector<std::string> warnings;
    bool is_doubtful = false;  ///< Its labels would say little: it is mostly unread, or its rows are sorted one by one.
    bool is_lost = false;
    Classified prediction;
};

/// Classifies documents as they are found, and keeps no file's text for longer than a batch.
class Survey {
public:
    Survey(const Classifier& classifier, const Query& query, CorpusOptions options, const Caller& caller,
           NewFolder& folder)
        : classifier_(classifier),
          query_(query),
          options_(std::move(options)),
          caller_(caller),
          folder_(folder),
          pool_(
              options_.documents, caller.workers, [this](ReadFile file) { take(std::move(file)); },
              ReadingPool::PartBytes::keep) {}

    void add(const std::string& path) {
        std::error_code error;
        if (std::filesystem::is_directory(path, error) || is_archive(path)) {
            const auto add_member = [&](const Member& member) {
                if (folder_.holds(member.file)) return;
                if (member.file.empty()) archived[path].push_back(sources_.size());
                add_file((std::filesystem::path(path) / member.name).string(), {member.file},
                         [&] { return member.open_document(); });
            };
            at_place(path, [&] { for_each_member(path, [&](const Member&) { pool_.expect(1); }, Strays::visit); });
            at_place(path, [&] { for_each_member(path, add_member, Strays::visit); });
        } else if (content_extension(path) == ".parquet") {
            add_corpus(path);
        } else {
            at_place(path, [&] { check_readable(path); });
            add_file(path, {.file = path, .is_named = true}, [&] { return file_blocks(path); });
        }
    }

    void add_corpus(const std::string& path) {
        pool_.finish();
        for (CorpusRow& row : read_corpus(path, options_)) add_row(std::move(row));
    }

    void finish() {
        pool_.finish();
        classify_waiting();
    }

    /// None for an archive, whose members take its place.
    std::optional<std::size_t> item_of(std::size_t source) const { return sources_[source].item; }

    std::vector<SortedItem> items;
    std::map<std::string, std::vector<std::size_t>> archived;  ///< Each archive's sources, in its own order.

private:
    struct Source {
        std::string file;
        bool is_named = false;
        std::optional<std::size_t> item;
    };

    void add_file(const std::string& name, Source source, const std::function<Blocks()>& open) {
        std::error_code unreadable;
        if (!source.file.empty() && !files_.insert(std::filesystem::weakly_canonical(source.file, unreadable)).second &&
            !unreadable)
            return;
        sources_.push_back(std::move(source));
        pool_.add({.id = name, .extension = content_extension(name), .source = sources_.size() - 1}, open);
    }

    void take(ReadFile file) {
        Source& source = sources_[file.source];
        const bool is_part = !file.parent.empty();
        const bool is_named = source.is_named && !is_part;
        SortedItem item{.name = file.id, .file = is_part ? "" : source.file, .is_lost = is_part && !file.bytes};
        const std::optional<std::string> bytes = std::move(file.bytes);
        const bool has_tables = !file.reading.tables.empty();
        std::vector<CorpusRow> rows =
            rows_of(std::move(file), options_, is_named ? RowIds::as_given : RowIds::under_file);
        const bool is_corpus = has_tables && rows[0].error.empty();
        if (rows.empty()) return;
        // Its rows have only its column of texts, so a table that was not named as a corpus is kept as well.
        if (!is_corpus || !is_named) {
            if (bytes)
                item.file = folder_.write(std::filesystem::path(waiting_room) / std::to_string(items.size()), *bytes);
            if (!is_part) source.item = items.size();
            item.error = caller_.worded(rows[0].error);
            item.warnings = is_corpus ? std::vector<std::string>{"its rows were sorted one by one"} : rows[0].warnings;
            item.is_doubtful = is_corpus || rows[0].is_mostly_unread;
            items.push_back(std::move(item));
            if (!is_corpus && rows[0].error.empty()) wait(std::move(rows[0].text));
        }
        for (CorpusRow& row : is_corpus ? std::span(rows) : std::span<CorpusRow>()) add_row(std::move(row));
    }

    void add_row(CorpusRow row) {
        const std::size_t folders = row.parent.rfind('/') + 1;
        items.push_back({.name = row.id.substr(folders), .row_text = row.text, .error = row.error});
        if (row.error.empty()) wait(std::move(row.text));
    }

    void wait(std::string text) {
        bytes_ += text.size();
        texts_.push_back(std::move(text));
        waiting_.push_back(items.size() - 1);
        if (bytes_ > limits::document_bytes) classify_waiting();
    }

    void classify_waiting() {
        std::vector<Classified> predictions = classifier_.classify(texts_, query_, caller_.workers);
        for (std::size_t at = 0; at < waiting_.size(); ++at)
            items[waiting_[at]].prediction = std::move(predictions[at]);
        texts_.clear();
        waiting_.clear();
        bytes_ = 0;
    }

    const Classifier& classifier_;
    Query query_;
    CorpusOptions options_;
    const Caller& caller_;
    NewFolder& folder_;
    std::set<std::filesystem::path> files_;
    std::vector<Source> sources_;
    std::vector<std::string> texts_;
    std::vector<std::size_t> waiting_;
    std::size_t bytes_ = 0;
    ReadingPool pool_;
};

}  // namespace pandect::api
