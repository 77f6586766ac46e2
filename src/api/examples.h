#pragma once

#include "api/caller.h"
#include "lexicon/lexicon.h"
#include "model/card.h"
#include "model/labelled_texts.h"
#include "model/teaching/later_pupil.h"
#include "text/excluded_words.h"

namespace pandect::api {

/// All that a model is to learn from. native/training_files.h reads it from files.
struct Examples {
    LabelledTexts training;
    LabelledTexts dev;
    LabelledTexts test;  ///< Only a study has any.
    Taxonomy scheme;
    ExcludedWords excluded;
    Card card;
    std::string name;  ///< What messages call the training documents, and the scheme.
    std::string scheme_name;
    std::optional<LabelTable> labels;  ///< Made by `prepare`, unless they are given.
    std::optional<Lexicon> lexicon;    ///< `prepare` puts foreign documents into English by it.

    // Only `auto` learns from these.
    std::vector<std::string> unlabelled;
    std::vector<std::string> unfitting;    ///< Documents that belong under none of the labels.
    bool several = false;                  ///< A document may have several labels, even if no example has.
    std::shared_ptr<const Parent> parent;  ///< The model to improve.
    bool may_lack_examples = false;

    /// Of `training`, `unfitting` and `unlabelled`, in that order.
    std::vector<Input> all_texts() const;
    /// With the reason for it.
    std::pair<Task, std::string> task() const;

    /// Of documents and topics that a program holds. Only the rows' texts or features, and labels, are read.
    static Examples of(std::vector<CorpusRow> documents, Taxonomy topics, const Caller& caller);

    /// What comes before any training, of a sparse model, a network or a study. It replaces deprecated labels, takes
    /// excluded names off the card, translates, groups copies, lets `hold_out` set documents aside, and numbers the
    /// labels.
    void prepare(const Caller& caller, const std::function<void()>& hold_out = {});
};

/// Adds the rows that have a text and a label, warns of the others, and returns how many it added.
/// Either all of them have passages, or none has.
std::size_t add_usable_rows(LabelledTexts& corpus, std::vector<CorpusRow> rows, const Warn& warn,
                            std::string_view place = on_line);

/// Gives a program's rows the form that they would have if read from a file, where a number would be a line's.
void tidy_rows(std::vector<CorpusRow>& documents);

void tidy_topics(Taxonomy& topics);

/// How a warning introduces the number of such a row.
inline constexpr std::string_view is_number_text = "is number";

}  // namespace pandect::api
