#pragma once

#include <memory>
#include <string>
#include <vector>

#include "methods/method.h"
#include "model/card.h"
#include "model/decision.h"
#include "model/evidence.h"
#include "model/recognition.h"

namespace pandect {

struct Prediction {
    std::vector<RankedLabel> labels;
    Recognition recognition;
    std::string reason;                           ///< Why nothing is assigned, where the text itself is the cause.
    std::vector<std::vector<Evidence>> evidence;  ///< For each label, if it was asked for.
};

/// Everything that training produces, ready to be stored.
struct ModelParts {
    Card card;
    Schema schema;
    std::string method;
    Bytes scorer;
    Decision decision;
    float strangeness_limit;
};

/// The unpacked content of a model file.
Bytes serialize(const ModelParts& parts);

/// Text in, labels out. Safe to use from several threads at once.
class Model {
public:
    /// Reads what `serialize` wrote, checking all of it. Keeps no reference to `bytes`.
    explicit Model(ByteView bytes);

    Prediction classify(std::string_view utf8, std::size_t top, bool explain = false) const;

    const Card& card() const { return card_; }
    const Vectorizer& vectorizer() const { return schema_->vectorizer; }
    const LabelTable& labels() const { return schema_->labels; }
    const std::string& method() const { return method_; }
    const Decision& decision() const { return decision_; }

private:
    Card card_;
    std::unique_ptr<const Schema> schema_;  ///< The scorer may point into it, so it must not move.
    std::string method_;
    std::unique_ptr<const Scorer> scorer_;
    Decision decision_;
    float strangeness_limit_;
};

}  // namespace pandect
