#pragma once

#include "api/evaluation.h"
#include "files/file_input.h"

namespace pandect::api {

struct ReadingExtras {
    bool account = false;  ///< See `DocumentOptions::keeps_account`.
    bool labels = false;
};

/// The documents that a command classifies: single files, or a corpus. "-" is standard input.
struct DocumentFiles {
    std::vector<std::string> files;
    std::string data;
    Settings reading;
    bool keeps_failures =
        false;  ///< A file, or a row of standard input, that cannot be read gives a row with an error.

    /// Throws if none are named.
    void require_some() const;

    /// Hands over all the rows at once. But a corpus on standard input comes as it arrives.
    void read(const Classifier& classifier, const Caller& caller,
              const std::function<void(std::vector<CorpusRow>)>& take) const;

    /// Every document in every file, with no model to read for.
    std::vector<CorpusRow> read_all(const Caller& caller, const ReadingExtras& extras = {}) const;
};

/// Of all the documents in one file. Throws if any cannot be read.
std::string text_of_file(const std::string& path, const Settings& reading, const Caller& caller);

/// How the user asked for files to be read, with the caller's threads and voice.
CorpusOptions corpus_options(const Settings& reading, const Caller& caller);

/// A document whose pages are mostly unread keeps its scores, and is assigned nothing.
void withhold_if_unread(std::span<const CorpusRow> rows, std::span<Classified> predictions);

/// The row that `pandect text` prints for a document.
std::string text_json(const CorpusRow& row);

/// The texts of files, folders, archives and corpora. Those that cannot be read are left out, with a warning.
std::vector<std::string> read_unlabelled(const std::vector<std::string>& paths, const Settings& reading,
                                         const Caller& caller);

/// On a labelled corpus, or on its test part if it has parts.
Evaluation evaluate_file(const Classifier& classifier, const std::string& path, const Settings& reading,
                         const EvaluationRequest& request, const Caller& caller);

}  // namespace pandect::api
