#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace pandect {

inline constexpr std::string_view transformer_method = "transformer";

/// What a network is given of a text.
enum class Reading : std::uint8_t { word_pieces, words, sentences, words_or_sentences };

/// A method that PyTorch trains and ONNX Runtime runs. pandect.neural has its layers, under the same name.
struct NetworkKind {
    std::string_view name;
    std::string_view summary;
    Reading reading;
    std::string_view defaults = {};  ///< Where they differ from those of network_options.h.
    bool attends = false;            ///< Its graph also says which words it attended to.
    bool has_levels = false;         ///< It learns down a label tree.
};

inline constexpr std::array network_kinds{
    NetworkKind{transformer_method, "a fine-tuned BERT-style encoder", Reading::word_pieces},
    NetworkKind{"vector-mlp", "a perceptron over word or sentence vectors", Reading::words_or_sentences,
                "units=128 rate=0.003"},
    NetworkKind{"cnn", "two convolutions over them", Reading::words_or_sentences},
    NetworkKind{"ngram-cnn", "convolutions of three widths", Reading::words_or_sentences, "units=100 dropout=0.5"},
    NetworkKind{"lstm", "an LSTM", Reading::words_or_sentences, "rate=0.003"},
    NetworkKind{"bilstm", "an LSTM in each direction", Reading::words_or_sentences, "rate=0.003"},
    NetworkKind{"han", "attention over words, then over sentences", Reading::sentences,
                "units=50 features=sentences tune-vectors=true rate=0.003", true},
    NetworkKind{"attentionxml", "attention for each label, down a label tree", Reading::words,
                "words=500 rate=0.003 dropout=0.5 epochs=30 average-from=5 tune-vectors=true", true, true},
};

/// Null for any other method.
inline const NetworkKind* find_network(std::string_view method) {
    const auto kind = std::ranges::find(network_kinds, method, &NetworkKind::name);
    return kind == network_kinds.end() ? nullptr : &*kind;
}

}  // namespace pandect
