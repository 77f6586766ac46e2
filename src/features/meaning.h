#pragma once

#include "features/vectorizer.h"
#include "features/word_vectors.h"

namespace pandect {

/// Two mean word vectors, end to end: of the whole text and of its opening. Together they have at most unit length.
using Meaning = Eigen::VectorXf;
inline constexpr int meaning_size = 2 * WordVectors::dimensions;

/// A text's distinct words, each with its part in the text's meaning.
class WeighedWords {
public:
    /// It keeps a reference to `vectors`.
    WeighedWords(const Words& words, const Vectorizer& vectorizer, const WordVectors& vectors,
                 const ExcludedWords& excluded = {});

    const Meaning& meaning() const { return meaning_; }

    /// Calls `visit(place, part)` for each word, where `place` is its first in the text. The parts add up to `meaning`.
    void for_each_part(const Words& words, const std::function<void(Id place, const Meaning& part)>& visit) const;

private:
    struct Weighed {
        Id place;
        float whole = 0;
        float opening = 0;
    };

    const WordVectors& vectors_;
    std::vector<Weighed> distinct_;
    Meaning meaning_ = Meaning::Zero(meaning_size);
    float whole_scale_ = 0;
    float opening_scale_ = 0;
};

}  // namespace pandect
