#pragma once

#include "io/corpus_checks.h"
#include "methods/folds.h"
#include "model/training.h"
#include "text/excluded_words.h"

namespace pandect::study {

struct ReportedLabel {
    std::string id;
    std::string name;
    std::uint32_t level = 1;
    std::uint32_t training = 0;  ///< A group of copies counts once.
    std::uint32_t test = 0;
    Id place = no_id;  ///< In the report, which lists only those with a document.
};

/// What every method of a study learns from and is judged on.
struct StudyData {
    /// The copies in `training_part` must have been grouped.
    /// Without `fold_count` or `dev`, there is nothing to validate on. Warns of labels too rare for the protocol.
    StudyData(LabelledTexts training_part, LabelledTexts dev_part, LabelledTexts test_part, LabelTable table,
              ExcludedWords names, std::size_t fold_count, Seed seed, const Workers& workers, const Warn& warn);

    /// Differs if any text, label or fold does.
    std::string fingerprint() const;

    LabelledTexts training;
    LabelledTexts dev;
    LabelledTexts test;
    LabelTable labels;
    IdLists training_labels;
    IdLists test_labels;
    std::vector<bool> test_copies;  ///< The test documents that are copies or drafts of a training or dev document.
    Task task;
    std::vector<Fold> folds;              ///< Empty where settings are validated on `dev`.
    std::vector<ReportedLabel> reported;  ///< The table's labels, then those that only the test documents have.
    ExcludedWords excluded;               ///< Kept out of whatever the report shows of a document.
};

/// Takes a stratified fifth of the documents out of `corpus`, and their copies out of both.
LabelledTexts set_aside_test(LabelledTexts& corpus, const LabelTable& labels, Seed seed);

/// A document's opening, on one line.
std::string excerpt(std::string_view document, const ExcludedWords& excluded);

}  // namespace pandect::study
