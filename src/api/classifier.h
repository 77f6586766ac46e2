#pragma once

#include "api/caller.h"
#include "model/best_passage.h"
#include "model/envelope.h"
#include "model/json_output.h"
#include "model/listings.h"
#include "model/scheme_id.h"
#include "text/passages.h"

namespace pandect::api {

/// How every front end classifies: with a sparse model, a network, or a transformer and its sparse model fused.
/// Its const members are safe to use from several threads at once.
class Classifier {
public:
    explicit Classifier(Model model) : opened_(std::move(model)) {}

    /// Throws unless one of the two is a transformer that was fitted with the other.
    void fuse_with(Model partner);

    /// Texts that are foreign to an English model are then read through it.
    void use_lexicon(Lexicon lexicon) { lexicon_ = std::move(lexicon); }
    /// Null if there is none.
    const Lexicon* lexicon() const { return lexicon_ ? &*lexicon_ : nullptr; }
    /// For the reason that offers a lexicon.
    void spell_options_by(SpellOption spell) { spell_ = std::move(spell); }

    /// The model that it was made with.
    const Model& opened() const { return opened_; }
    /// The model whose labels the predictions hold.
    const Model& model() const { return partner_ && opened_.neural() != nullptr ? *partner_ : opened_; }
    /// Each is null if there is none.
    const NeuralPart* network() const { return with_network().neural(); }
    const Fusion* fusion() const { return partner_ ? &*network()->fusion : nullptr; }

    Content content() const;

    /// Gives it the means to run its network. Throws if they do not give the network's known answers.
    void run_network_with(RunWindows run);

    std::vector<Classified> classify(Inputs documents, const Query& query, const Workers& workers) const;

    /// For a caller that must run the network itself, as a browser does: it runs `windows`, and brings the outputs to
    /// `row_json`. A sparse model has no windows, and needs no outputs. `alone` leaves a fusion out.
    std::vector<Ids> windows(std::string_view utf8) const;
    std::string row_json(std::string_view utf8, std::span<const float> outputs, const Query& query, bool alone,
                         const RowStyle& style) const;

private:
    const Model& with_network() const { return partner_ && opened_.neural() == nullptr ? *partner_ : opened_; }
    /// Whether passages are wanted of a model that reads only whole texts.
    bool cuts_passages(const Query& query) const;
    std::optional<ForeignText> translate(std::string_view utf8) const;
    /// `run` gives a network's outputs for a text.
    Classified classify_one(std::string_view utf8, const std::optional<ForeignText>& foreign,
                            const std::function<std::vector<float>(std::string_view)>& run, const Query& query,
                            bool alone) const;
    Prediction judge(std::string_view utf8, std::span<const float> outputs, const Query& query, bool alone,
                     Recalibration recalibration) const;
    /// Of a text that was read as it is. It offers a lexicon where one is lacking.
    Classified untranslated(Prediction prediction, std::string_view utf8) const;

    Model opened_;
    std::optional<Model> partner_;
    RunWindows run_;
    std::optional<Lexicon> lexicon_;
    SpellOption spell_ = Caller().spell;
};

}  // namespace pandect::api
