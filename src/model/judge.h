#pragma once

#include <optional>

#include "model/decision.h"
#include "model/evidence.h"
#include "model/recognition.h"

namespace pandect {

/// How much of a text a network read.
struct Coverage {
    std::uint32_t windows = 0;
    std::uint32_t words_read = 0;
    std::uint32_t words = 0;
};

struct LabelledPassage {
    ByteRange place;
    std::vector<RankedLabel> labels;
};

struct Prediction {
    std::vector<RankedLabel> labels;
    Recognition recognition;
    std::string reason;                           ///< Why nothing is assigned, where the text itself is the cause.
    std::vector<std::vector<Evidence>> evidence;  ///< For each label, if it was asked for.
    std::optional<Coverage> coverage;
    std::optional<std::vector<LabelledPassage>> passages;  ///< If they were asked for: those that have a label.
};

/// How a text reads to a model, whatever its margins.
struct Impression {
    Recognition seen;
    Wording wording;
    bool is_familiar = true;
    bool is_vouched_for = false;  ///< See Scorer::vouches_for.
};

/// From margins to an answer, or to a reason for none. It only refers to its parts.
struct Judge {
    const Schema& schema;
    const Decision& decision;
    float strangeness_limit;
    const Scorer* scorer;  ///< Null for a network, which gives no evidence here.

    Impression read(const Words& words) const;
    Prediction decide(Impression impression, const std::function<Margins()>& score, const Query& query) const;

    /// Needs a scorer.
    std::vector<std::vector<Evidence>> explain(std::string_view utf8, const Words& words, IdSpan labels) const;

    /// `read` and `decide`, and the evidence if it is asked for. `words` are as the vectorizer splits the text.
    Prediction answer(std::string_view utf8, const Words& words, const std::function<Margins()>& score,
                      const Query& query) const;
    /// The same by its own scorer.
    Prediction classify(std::string_view utf8, const Query& query) const;
};

}  // namespace pandect
