#pragma once

#include <map>

#include "api/classifier.h"
#include "api/training.h"
#include "eval/spot_check.h"
#include "model/foreign_pile.h"

namespace pandect::api {

/// Sorts a pile, and learns from each verdict. Changes cost little until it is next asked something.
/// Documents are known by keys, and the order in which they or their verdicts came makes no difference.
class Learner {
public:
    struct Start {
        Taxonomy scheme;
        bool several = false;
        std::shared_ptr<const Parent> parent;  ///< In place of those two.
        std::shared_ptr<const WordVectors> vectors;
        std::optional<Lexicon> lexicon;
    };

    explicit Learner(Start start);

    void add(std::string key, std::string text);
    /// With its verdict.
    void remove(const std::string& key);

    /// With no labels, the document belongs under none. A label that the scheme lacks joins it.
    void teach(const std::string& key, LabelNames labels);
    void forget(const std::string& key);

    /// Learns from the changes so far. Each question does this first.
    void catch_up(const Caller& caller);

    /// JSON: for each document without a verdict, its `key`, `labels` and any `reason`, `need` and `language`.
    std::string sort_json(const Query& query, const Caller& caller);
    /// The keys of the documents to review next.
    std::vector<std::string> propose(std::size_t count, const Caller& caller);
    /// JSON: a row of `predict`.
    std::string classify_json(std::string_view utf8, const Query& query, const RowStyle& style, const Caller& caller);

    /// All that it has been given, for `train`.
    Examples examples() const;

private:
    using Verdicts = std::map<std::string, LabelNames>;

    void start_anew(const Caller& caller);
    Classified answer(Id row, const Query& query, const Caller& caller);
    bool lacks_lexicon_for(std::string_view utf8) const;
    bool is_outgrown() const;
    std::vector<LabelNames> taught_labels() const;
    bool has_few_examples(const LabelTable& labels) const;

    Start start_;
    std::map<std::string, std::string> texts_;
    Verdicts verdicts_;

    std::unique_ptr<Pupil> pupil_;   ///< Null once the pile has changed.
    std::vector<std::string> keys_;  ///< Of its rows.
    ForeignPile foreign_;            ///< For each row that it read in English, the language but not the text.
    std::vector<std::optional<bool>> lack_lexicon_;  ///< By row, once it has been asked.
    bool has_english_names_ = false;
    std::vector<Verdict> numbered_;
    bool has_news_ = true;
    /// With many verdicts, a model is trained on them, and later ones only correct it until they are many too.
    std::shared_ptr<const Parent> trained_;
    Verdicts trained_on_;
};

/// JSON: each group's `words`, and the `documents` in it by their places.
std::string groups_json(Inputs texts, Id count, const Caller& caller);

}  // namespace pandect::api
