#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "methods/method.h"
#include "model/typicality.h"

namespace pandect {

/// The numbers are stored in models.
enum class Task : std::uint8_t { multi_label = 0, single_label = 1, chain = 2 };

std::string_view task_name(Task task);

struct RankedLabel {
    Id label;
    float score;  ///< The estimated probability that the label is right.
    bool assigned;
};

/// What a caller asks of a model about one text.
struct Query {
    std::size_t top = 5;
    bool explain = false;
    /// The text is known to have one of the labels, so a single-label or chain model takes its best, however poor.
    bool always_assign = false;
    bool passages = false;  ///< Say where each label is, and list only the labels that some passage has.
};

struct Answer {
    std::vector<RankedLabel> labels;  ///< The best `top` and every assigned one, best first.
    bool fits = true;                 ///< If not, none is assigned.

    /// Assigns nothing. Calibration never saw such a text, so its scores are only guesses and must not look confident.
    void withhold(std::size_t top);
};

/// Turns a scorer's margins into probabilities, and chooses the labels to assign.
struct Decision {
    Task task = Task::multi_label;
    float slope = usual_slope;
    float intercept = usual_intercept;
    float threshold = 0.5F;  ///< Before the ceiling is applied.
    float ceiling = 1;       ///< The highest score that the documents calibrated on can vouch for.
    std::optional<Typicality> typicality;
    /// The scorer has weighed the labels against each other, and against none of them, so its margins are log-odds.
    bool has_odds = false;

    /// Platt scaling, then the threshold with the best micro-F1. With few documents both stay near the defaults.
    static Decision fit(Task task, std::span<const HeldOut> documents);

    /// For such a scorer. Its scale is fitted again only `on_dev`, since an example that is left out may be its label's
    /// last.
    static Decision of_odds(Task task, std::span<const HeldOut> documents, bool on_dev = false);

    float threshold_margin() const;
    /// In a multi-label model.
    float score_of(float margin) const;

    /// The margins that `answer` needs.
    Wanted wanted(std::size_t top) const;

    /// The least score of an assigned label, in a multi-label model.
    float least_assigned_score() const;

    /// `wording` matters only with a typicality.
    Answer answer(std::vector<ScoredLabel> margins, const Wording& wording, const Query& query,
                  const LabelTable& table) const;

private:
    static Decision fitted(Decision decision, std::span<const HeldOut> documents, bool fits_line);
    float probability_of(float margin) const;
    std::vector<RankedLabel> rank(std::vector<ScoredLabel> margins, std::size_t top, const LabelTable& table) const;
};

}  // namespace pandect
