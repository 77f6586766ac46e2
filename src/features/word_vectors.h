#pragma once

#include <Eigen/Core>

#include "base/bytes.h"
#include "text/words.h"

namespace pandect {

/// What English words mean, as the sums of their pieces' vectors. scripts/models/distil_vectors.py writes the file.
/// It knows a piece only by its hash, so it adds no readable word to a model that holds it.
class WordVectors {
public:
    static constexpr int dimensions = 256;
    using Vector = Eigen::Vector<float, dimensions>;

    /// Throws if the file is damaged.
    explicit WordVectors(ByteView file);
    const Bytes& file() const { return file_; }

    /// Of a folded word. It is zero for a number, and for a word that the pieces cannot spell.
    Vector of(std::string_view word) const;

    /// Counts words, to tell English from the languages that its pieces only spell.
    struct Tally {
        std::size_t words = 0;
        std::size_t whole = 0;  ///< Those that are one piece.

        bool is_english() const { return whole > 0 && whole * 100 >= words * 72; }
    };
    void tally(const Words& words, Tally& into) const;

private:
    Id find(std::uint32_t hash) const;

    Bytes file_;
    std::vector<std::uint32_t> hashes_;  ///< Rising.
    std::vector<float> steps_;
    std::size_t first_level_ = 0;
};

}  // namespace pandect
