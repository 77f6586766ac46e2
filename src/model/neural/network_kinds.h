#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace pandect {

inline constexpr std::string_view transformer_method = "transformer";

/// What a network is given of a text.
enum class Reading : std::uint8_t { word_pieces, words, sentences, words_or_sentences };

/// A method that PyTorch trains and ONNX Runtime runs. scripts/neural has its layers, under the same name.
struct NetworkKind {
    std::string_view name;
    std::string_view summary;
    Reading reading;
    bool attends = false;  ///< Its graph also says which words it attended to.
};

inline constexpr std::array network_kinds{
    NetworkKind{transformer_method, "a fine-tuned BERT-style encoder", Reading::word_pieces},
    NetworkKind{"vector-mlp", "a perceptron over word or sentence vectors", Reading::words_or_sentences},
    NetworkKind{"cnn", "two convolutions over them", Reading::words_or_sentences},
    NetworkKind{"ngram-cnn", "convolutions of three widths", Reading::words_or_sentences},
    NetworkKind{"lstm", "an LSTM", Reading::words_or_sentences},
    NetworkKind{"bilstm", "an LSTM in each direction", Reading::words_or_sentences},
    NetworkKind{"han", "attention over words, then over sentences", Reading::sentences, true},
    NetworkKind{"attentionxml", "attention for each label, down a label tree", Reading::words, true},
};

/// Null for any other method.
inline const NetworkKind* find_network(std::string_view method) {
    const auto kind = std::ranges::find(network_kinds, method, &NetworkKind::name);
    return kind == network_kinds.end() ? nullptr : &*kind;
}

}  // namespace pandect
