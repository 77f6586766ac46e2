#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "text/word_pieces.h"

namespace pandect {

/// A transformer reads a text from its start, one window at a time. A network of words reads all its rows at once.
struct WindowPlan {
    static constexpr std::uint32_t least_pieces = 3;

    std::uint32_t pieces = 128;  ///< In a window, its opening and closing marks included.
    std::uint32_t most = 4;
};

struct Windows {
    std::vector<Ids> pieces;
    std::uint32_t end = 0;          ///< Of the last word that they reach, in bytes.
    std::vector<ByteRange> places;  ///< Only for rows of words: where each stands, padding aside.

    /// Whether the word at `place` was read.
    bool hold(ByteRange place) const;
};

/// A text with no piece has no window.
Windows cut_windows(std::string_view utf8, const WordPieces& tokenizer, const WindowPlan& plan);

/// What the windows of one text say of one label.
struct WindowLogits {
    float first;
    float mean;
    float most;
};

/// For each label. `logits` has a row of `labels` numbers for each window. Empty if it has none.
std::vector<WindowLogits> summarise_windows(std::span<const float> logits, std::size_t labels);

/// How far a label's logit moves from the first window's, where a title stands, to the mean and the greatest.
struct Pooling {
    float mean = 1;
    float most = 0;

    float operator()(const WindowLogits& label) const {
        return label.first + mean * (label.mean - label.first) + most * (label.most - label.first);
    }
};

}  // namespace pandect
