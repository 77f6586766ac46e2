#include "api/native/documents.h"

#include <unistd.h>

#include <filesystem>

#include "base/json.h"
#include "files/corpus_file.h"
#include "files/corpus_listing.h"
#include "files/members.h"
#include "files/reading_pool.h"
#include "files/row_stream.h"
#include "formats/reading_choices.h"

namespace pandect::api {
namespace {

using Rows = std::vector<CorpusRow>;

CorpusOptions options_for(const Classifier& classifier, const Settings& reading, const Caller& caller) {
    CorpusOptions options = corpus_options(reading, caller);
    options.split = Split::test;
    options.content = classifier.content();
    return options;
}

/// Where a corpus is asked for, a PDF or a message is taken for what it is.
bool names_documents(const std::string& path) {
    std::error_code unusable;
    return is_rich_extension(content_extension(path)) && !is_archive(path) &&
           std::filesystem::is_regular_file(path, unusable);
}

/// The rows of files, folders, archives and corpora, in their order. A path that cannot be read gives a row with an
/// error.
Rows read_named(const std::vector<std::string>& paths, const CorpusOptions& options) {
    Rows rows;
    ReadingPool pool(options.documents, options.workers, [&](ReadFile file) {
        for (CorpusRow& row : rows_of(std::move(file), options, RowIds::as_given)) {
            try {
                if (options.content) check_content(row, *options.content);
            } catch (const Error& error) {
                row = {.id = row.id, .error = error.what()};
            }
            rows.push_back(std::move(row));
        }
    });
    pool.expect(paths.size());
    for (const std::string& path : paths) {
        if (path.empty()) throw Error("a document's name is empty");
        const std::string extension = content_extension(path);
        try {
            const auto listing =
                path == "-" ? std::nullopt : at_place(path, [&] { return CorpusListing::of(path, Strays::visit); });
            if (!listing && extension != ".parquet") {
                pool.add({.id = path, .extension = extension}, [&] { return file_blocks(path); });
                continue;
            }
            pool.finish();
            CorpusOptions inside = options;
            if (listing) inside.id_prefix = (std::filesystem::path(listing->container()) / "").string();
            std::ranges::move(read_corpus(path, inside), std::back_inserter(rows));
        } catch (const Error& error) {
            pool.finish();
            rows.push_back({.id = path, .error = std::string(error.what()).substr(path.size() + 2)});
        }
    }
    pool.finish();
    return rows;
}

Rows worded(Rows rows, const Caller& caller) {
    for (CorpusRow& row : rows) {
        row.error = caller.worded(row.error);
        for (std::string& warning : row.warnings) warning = caller.worded(warning);
    }
    return rows;
}

}  // namespace

CorpusOptions corpus_options(const Settings& reading, const Caller& caller) {
    CorpusOptions options = ReadingChoices(reading).corpus();
    options.documents.password = caller.password;
    options.workers = caller.workers;
    options.on_note = caller.note;
    options.on_warning = caller.warn;
    return options;
}

void withhold_if_unread(std::span<const CorpusRow> rows, std::span<Classified> predictions) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!rows[row].is_mostly_unread) continue;
        // A passage that was found is there, whatever the other pages hold.
        if (predictions[row].passages && !predictions[row].labels.empty()) continue;
        predictions[row].reason = "most of its pages were not read";
        for (RankedLabel& label : predictions[row].labels) label.assigned = false;
    }
}

std::string text_json(const CorpusRow& row) {
    Json json{{"id", row.id}};
    json.update(row.error.empty() ? Json{{"text", row.text}, {"warnings", row.warnings}} : Json{{"error", row.error}});
    if (!row.parent.empty()) json["parent"] = row.parent;
    return dump(json);
}

void DocumentFiles::require_some() const {
    if (data.empty() && files.empty()) throw Misuse("name some documents, or a corpus with " + option_name("data"));
}

void DocumentFiles::read(const Classifier& classifier, const Caller& caller,
                         const std::function<void(std::vector<CorpusRow>)>& take) const {
    CorpusOptions options = options_for(classifier, reading, caller);
    options.labelled = false;
    options.keeps_failures = keeps_failures;
    const auto hand_over = [&](Rows rows) {
        if (!data.empty()) warn_of_odd_rows(rows, caller.warn_about(data));
        take(worded(std::move(rows), caller));
    };
    if (data == "-" && keeps_failures) return at_place(data, [&] { stream_rows(STDIN_FILENO, options, hand_over); });
    if (!data.empty() && !names_documents(data)) return hand_over(read_corpus(data, options));

    Rows rows = read_named(data.empty() ? files : std::vector{data}, options);
    for (const CorpusRow& row : rows) {
        if (!keeps_failures && !row.error.empty()) throw Error(row.id + ": " + row.error);
    }
    hand_over(std::move(rows));
}

Rows DocumentFiles::read_all(const Caller& caller, const ReadingExtras& extras) const {
    CorpusOptions options = corpus_options(reading, caller);
    options.labelled = extras.labels;
    options.documents.keeps_account = extras.account;
    options.keeps_failures = true;
    options.takes_every_file = true;
    options.content = Content::text;
    return worded(data.empty() || names_documents(data) ? read_named(data.empty() ? files : std::vector{data}, options)
                                                        : read_corpus(data, options),
                  caller);
}

std::string text_of_file(const std::string& path, const Settings& reading, const Caller& caller) {
    std::vector<std::string> texts;
    for (CorpusRow& row : DocumentFiles{.files = {path}, .reading = reading}.read_all(caller)) {
        if (!row.error.empty()) throw Error(row.id + ": " + row.error);
        texts.push_back(std::move(row.text));
    }
    return join(texts, "\n");
}

std::vector<std::string> read_unlabelled(const std::vector<std::string>& paths, const Settings& reading,
                                         const Caller& caller) {
    CorpusOptions options = corpus_options(reading, caller);
    options.content = Content::text;
    options.labelled = false;
    options.keeps_failures = true;
    std::vector<std::string> texts;
    std::vector<std::string> failures;
    for (CorpusRow& row : read_named(paths, options)) {
        if (!row.error.empty()) failures.push_back(row.id + ": " + row.error);
        // A shell lists a folder's files one by one, sound recordings among them. A missing file is a slip.
        const bool is_named = !row.error.empty() && std::ranges::count(paths, row.id) > 0;
        if (std::error_code unusable; is_named && !std::filesystem::exists(row.id, unusable))
            throw Error(failures.back());
        if (!lacks_text(row)) texts.push_back(std::move(row.text));
    }
    if (!failures.empty() && texts.empty()) throw Error(failures.front());
    if (!failures.empty())
        caller.warn(counted(failures.size(), "unlabelled file") + " could not be read (first " + failures.front() +
                    ")");
    return texts;
}

Evaluation evaluate_file(const Classifier& classifier, const std::string& path, const Settings& reading,
                         const EvaluationRequest& request, const Caller& caller) {
    CorpusOptions options = options_for(classifier, reading, caller);
    options.is_known_label = [&](const std::string& label) { return classifier.model().labels().find(label) != no_id; };
    std::vector<CorpusRow> rows = read_corpus(path, options);
    Caller about_file = caller;
    about_file.warn = caller.warn_about(path);
    return at_place(path, [&] { return evaluate(classifier, std::move(rows), request, about_file); });
}

}  // namespace pandect::api
