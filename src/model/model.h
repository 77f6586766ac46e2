#pragma once

#include <memory>
#include <string>
#include <vector>

#include "lexicon/lexicon.h"
#include "methods/method.h"
#include "model/card.h"
#include "model/judge.h"
#include "model/neural/neural_part.h"

namespace pandect {

/// Everything that training produces, ready to be stored.
struct ModelParts {
    Card card;
    Schema schema;
    std::string method;
    Bytes scorer;
    Decision decision;
    float strangeness_limit;
    bool reads_passages = false;  ///< It learned from passages, and a document has the labels of its own.
};

inline constexpr std::string_view kept_documents_warning =
    "this model holds the word counts of single training documents, so share it only with those who may read them";

/// The unpacked content of a model file.
Bytes serialize(const ModelParts& parts);

/// The same content under another card, and without the terms that `excluded` bars.
Bytes with_card(ByteView content, const Card& card, const ExcludedWords& excluded = {});

ByteView stored_scorer(ByteView content);

/// Text in, labels out. Safe to use from several threads at once.
class Model {
public:
    /// Reads what `serialize` wrote, checking all of it. Keeps no reference to `bytes`.
    explicit Model(ByteView bytes, const Accelerator& accelerate = {});

    /// These two throw for a network, which answers through neural/neural_prediction.h.
    std::vector<Prediction> classify(Inputs documents, const Query& query, const Workers& workers) const;
    Prediction classify(Input document, const Query& query, Recalibration recalibration = {}) const;

    /// Abstains and explains as `classify` does, but may have other thresholds for this model's labels.
    Judge judge(const Decision& decision) const { return {*schema_, decision, strangeness_limit_, scorer_.get()}; }

    const Card& card() const { return card_; }
    const Vectorizer& vectorizer() const { return schema_->vectorizer; }
    const LabelTable& labels() const { return schema_->labels; }
    const std::string& method() const { return method_; }
    const Decision& decision() const { return decision_; }
    float strangeness_limit() const { return strangeness_limit_; }
    bool reads_passages() const { return reads_passages_; }
    /// The labelled ones that it learned from.
    std::uint64_t documents() const {
        return card_.labelled ? *card_.labelled : std::uint64_t{vectorizer().documents()} + card_.copies;
    }
    /// A model has one of these two.
    const Scorer& scorer() const;
    const NeuralPart* neural() const { return neural_.get(); }
    /// Whether it holds the word counts of single training documents.
    bool keeps_documents() const;
    /// Tells these weights from any others, whatever the card says.
    const std::string& fingerprint() const { return fingerprint_; }

private:
    void classify_batch(std::vector<Input> documents, const Query& query, const Decision& decision,
                        Prediction* predictions) const;

    Card card_;
    std::unique_ptr<const Schema> schema_;  ///< The scorer may point into it, so it must not move.
    std::string method_;
    std::unique_ptr<const Scorer> scorer_;
    std::unique_ptr<const NeuralPart> neural_;
    std::string fingerprint_;
    Decision decision_;
    float strangeness_limit_;
    bool reads_passages_;
};

}  // namespace pandect
