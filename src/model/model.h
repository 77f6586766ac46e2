#pragma once

#include <memory>
#include <string>
#include <vector>

#include "methods/method.h"
#include "model/card.h"
#include "model/decision.h"
#include "model/evidence.h"
#include "model/neural/neural_part.h"
#include "model/recognition.h"

namespace pandect {

/// How much of a text a network read.
struct Coverage {
    std::uint32_t windows = 0;
    std::uint32_t words_read = 0;
    std::uint32_t words = 0;
};

struct Prediction {
    std::vector<RankedLabel> labels;
    Recognition recognition;
    std::string reason;                           ///< Why nothing is assigned, where the text itself is the cause.
    std::vector<std::vector<Evidence>> evidence;  ///< For each label, if it was asked for.
    std::optional<Coverage> coverage;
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

inline constexpr std::string_view kept_documents_warning =
    "this model holds the word counts of single training documents, so share it only with those who may read them";

/// The unpacked content of a model file.
Bytes serialize(const ModelParts& parts);

/// The same content under another card.
Bytes with_card(ByteView content, const Card& card);

/// Gives the scorer that takes a method's own place, such as one on a GPU. It is handed the method's stored bytes.
using Accelerator = std::function<std::unique_ptr<Scorer>(std::unique_ptr<const Scorer> own, std::string_view method,
                                                          ByteView stored, const Schema& schema)>;

/// Text in, labels out. Safe to use from several threads at once.
class Model {
public:
    /// Reads what `serialize` wrote, checking all of it. Keeps no reference to `bytes`.
    explicit Model(ByteView bytes, const Accelerator& accelerate = {});

    /// These two throw for a network, which answers through neural/neural_prediction.h.
    std::vector<Prediction> classify(Inputs documents, const Query& query, const Workers& workers) const;
    Prediction classify(Input document, const Query& query) const;

    struct Question {
        std::string_view utf8;
        const Words& words;  ///< As this model's vectorizer splits the text.
        Query query;
    };

    /// Abstains and explains as `classify` does, but with other margins and thresholds for this model's labels.
    Prediction classify_by(const std::function<Margins()>& score, const Decision& decision,
                           const Question& question) const;

    const Card& card() const { return card_; }
    const Vectorizer& vectorizer() const { return schema_->vectorizer; }
    const LabelTable& labels() const { return schema_->labels; }
    const std::string& method() const { return method_; }
    const Decision& decision() const { return decision_; }
    /// A model has one of these two.
    const Scorer& scorer() const;
    const NeuralPart* neural() const { return neural_.get(); }
    /// Whether it holds the word counts of single training documents.
    bool keeps_documents() const;
    /// Tells these weights from any others, whatever the card says.
    const std::string& fingerprint() const { return fingerprint_; }

private:
    void classify_batch(std::vector<Input> documents, const Query& query, Prediction* predictions) const;

    Card card_;
    std::unique_ptr<const Schema> schema_;  ///< The scorer may point into it, so it must not move.
    std::string method_;
    std::unique_ptr<const Scorer> scorer_;
    std::unique_ptr<const NeuralPart> neural_;
    std::string fingerprint_;
    Decision decision_;
    float strangeness_limit_;
};

}  // namespace pandect
