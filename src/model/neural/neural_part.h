#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>

#include "model/decision.h"
#include "model/neural/network_kinds.h"
#include "model/neural/word_reader.h"

namespace pandect {

/// How to combine a network with the one sparse model that this was fitted with.
struct Fusion {
    static constexpr std::size_t clue_count = 8;

    std::string fingerprint;  ///< The sparse model's.
    std::string title;
    std::array<float, clue_count> weights{};
    Decision decision;
    bool recommended = false;  ///< It beat the sparse model on dev by more than chance would.
};

/// Runs a graph on a text's windows, and gives its outputs. It is called from several threads at once.
using RunWindows = std::function<std::vector<float>(std::span<const Ids>)>;

/// A network and all that goes with it. The core prepares its input and judges its output; ONNX Runtime runs it.
struct NeuralPart {
    std::variant<WordPieces, WordReader> tokenizer;
    WindowPlan windows;
    Bytes graph;             ///< ONNX, with the inputs and outputs of docs/model-format.md.
    std::string checkpoint;  ///< Or the pretrained vectors.
    std::string head;
    Pooling pooling;
    std::vector<float> known_answers;  ///< The logits of `probes()`, row after row.
    std::optional<Fusion> fusion;
    const NetworkKind* kind = find_network(transformer_method);

    static NeuralPart load(ByteView bytes, const LabelTable& labels, const NetworkKind& kind);
    Bytes save() const;

    /// Null for a transformer.
    const WordReader* word_reader() const { return std::get_if<WordReader>(&tokenizer); }
    bool has_usable_plan() const;

    /// What the graph is given of a text.
    Windows read(std::string_view utf8) const;

    /// What the graph's outputs for so many rows say of each label. Throws unless they are all there, and finite.
    std::vector<WindowLogits> summarise(std::span<const float> outputs, std::size_t rows, std::size_t labels) const;

    /// Arbitrary pieces or words, which give away no training text.
    std::vector<Ids> probes() const;

    /// Whether these outputs for `probes()` are the known ones, give or take rounding.
    bool answers_probes(std::span<const float> outputs) const;
};

}  // namespace pandect
