#include "api/native/documents.h"

#include <unistd.h>

#include <filesystem>

#include "files/corpus_file.h"
#include "files/corpus_listing.h"
#include "files/row_stream.h"
#include "formats/reading_choices.h"

namespace pandect::api {
namespace {

CorpusOptions options_for(const Classifier& classifier, const Settings& reading, const Caller& caller) {
    CorpusOptions options = ReadingChoices(reading).corpus();
    options.split = Split::test;
    options.content = classifier.content();
    options.on_note = caller.note;
    return options;
}

std::vector<CorpusRow> read_named(const std::string& path, CorpusOptions options) {
    const std::string extension = content_extension(path);
    if (holds_rows(extension) || (path != "-" && at_place(path, [&] { return CorpusListing::of(path); }))) {
        options.id_prefix = path.ends_with('/') ? path : path + '/';
        return read_corpus(path, options);
    }
    return at_place(path, [&]() -> std::vector<CorpusRow> {
        std::string text = read_document(path, options.encoding);
        if (is_tabbed_corpus(text, options)) return parse_corpus(text, extension, options);
        check_content(text, *options.content);
        return {{.id = path, .text = std::move(text)}};
    });
}

}  // namespace

void DocumentFiles::require_some() const {
    if (data.empty() && files.empty()) throw Misuse("name some documents, or a corpus with " + option_name("data"));
}

void DocumentFiles::read(const Classifier& classifier, const Caller& caller,
                         const std::function<void(std::vector<CorpusRow>)>& take) const {
    CorpusOptions options = options_for(classifier, reading, caller);
    options.labelled = false;
    options.keeps_failures = keeps_failures;
    const auto hand_over = [&](std::vector<CorpusRow> rows) {
        if (!data.empty()) warn_of_odd_rows(rows, caller.warn_about(data));
        for (CorpusRow& row : rows) row.error = caller.worded(row.error);
        take(std::move(rows));
    };
    if (data == "-" && keeps_failures) return at_place(data, [&] { stream_rows(STDIN_FILENO, options, hand_over); });
    if (!data.empty()) return hand_over(read_corpus(data, options));

    std::vector<CorpusRow> rows;
    for (const std::string& path : files) {
        try {
            std::ranges::move(read_named(path, options), std::back_inserter(rows));
        } catch (const Error& error) {
            if (!keeps_failures || path.empty()) throw;
            rows.push_back({.id = path, .error = std::string(error.what()).substr(path.size() + 2)});
        }
    }
    hand_over(std::move(rows));
}

std::vector<std::string> read_unlabelled(const std::vector<std::string>& paths, const Settings& reading,
                                         const Caller& caller) {
    CorpusOptions options = ReadingChoices(reading).corpus();
    options.content = Content::text;
    options.on_note = caller.note;
    options.labelled = false;
    options.keeps_failures = true;
    std::vector<std::string> texts;
    std::vector<std::string> failures;
    for (const std::string& path : paths) {
        const auto take = [&] {
            for (CorpusRow& row : read_named(path, options)) {
                if (!row.error.empty()) failures.push_back(row.id + ": " + row.error);
                if (!lacks_text(row)) texts.push_back(std::move(row.text));
            }
        };
        // A shell lists a folder's files one by one, pictures among them.
        std::error_code missing;
        try {
            take();
        } catch (const Error& error) {
            if (paths.size() == 1 || !std::filesystem::exists(path, missing)) throw;
            failures.emplace_back(error.what());
        }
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
