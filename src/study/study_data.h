#pragma once

#include "api/examples.h"
#include "methods/folds.h"
#include "model/training.h"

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
struct StudyData : api::Examples {
    /// The examples must have been prepared.
    /// Without `fold_count` or `dev`, there is nothing to validate on. Warns of labels too rare for the protocol.
    StudyData(api::Examples examples, std::size_t fold_count, Seed seed, const api::Caller& caller);

    /// Differs if any text, label or fold does.
    std::string fingerprint() const;

    IdLists training_labels;
    IdLists test_labels;
    std::vector<bool> test_copies;  ///< The test documents that are copies or drafts of a training or dev document.
    Task task;
    std::vector<Fold> folds;              ///< Empty where settings are validated on `dev`.
    std::vector<ReportedLabel> reported;  ///< The table's labels, then those that only the test documents have.
};

/// Takes a stratified fifth of the documents out of training to test on, and their copies out of both.
void set_aside_test(api::Examples& examples, Seed seed);

/// A document's opening, on one line and without the excluded names.
std::string excerpt(Input document, const ExcludedWords& excluded);

}  // namespace pandect::study
