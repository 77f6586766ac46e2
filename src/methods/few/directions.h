#pragma once

#include "features/meaning.h"

namespace pandect {

/// A text by its words and by its meaning, which is empty where there are no word vectors.
struct Point {
    SparseVector words;
    Meaning meaning;
};

/// A weighted sum of points for each of several outputs.
class Directions {
public:
    Directions(Id outputs, Id features, bool has_meanings);

    /// `factors` has one for each output.
    void add(const Point& point, std::span<const float> factors);
    void add(const Directions& other, float of_words, float of_meanings);

    /// Gives each output's two parts these lengths, unless they are zero.
    void set_norms(float of_words, float of_meanings);

    /// The point's dot product with each output.
    void by_words(const Point& point, std::span<float> products) const;
    void by_meaning(const Point& point, std::span<float> products) const;

    /// These two leave out what all outputs share, which no softmax heeds and no evidence should show.
    std::vector<SparseVector> relative_words() const;
    std::vector<Meaning> relative_meanings() const;

private:
    static constexpr Id lanes = 8;
    using Lanes = Eigen::Array<float, lanes, 1>;

    float weight(Id feature, Id output) const {
        return words_[std::size_t{feature} * groups_ + output / lanes][output % lanes];
    }

    Id outputs_;
    Id groups_;
    std::vector<Lanes> words_;  ///< By feature, and then by group of outputs.
    std::vector<Meaning> meanings_;
};

}  // namespace pandect
