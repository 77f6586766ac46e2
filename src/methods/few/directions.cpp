#include "methods/few/directions.h"

#include <cmath>

namespace pandect {

Directions::Directions(Id outputs, Id features, bool has_meanings)
    : outputs_(outputs),
      groups_((outputs + lanes - 1) / lanes),
      words_(std::size_t{features} * groups_, Lanes::Zero()),
      meanings_(has_meanings ? outputs : 0, Meaning::Zero(meaning_size)) {}

void Directions::add(const Point& point, std::span<const float> factors) {
    for (Id group = 0; group < groups_; ++group) {
        Lanes own = Lanes::Zero();
        std::copy_n(&factors[std::size_t{group} * lanes], std::min(lanes, outputs_ - group * lanes), own.data());
        if ((own == 0).all()) continue;
        Lanes* const column = words_.data() + group;
        for (const auto [feature, value] : point.words) column[std::size_t{feature} * groups_] += value * own;
    }
    for (Id output = 0; output < meanings_.size(); ++output) {
        if (factors[output] != 0) meanings_[output] += factors[output] * point.meaning;
    }
}

void Directions::add(const Directions& other, float of_words, float of_meanings) {
    for (std::size_t at = 0; at < words_.size(); ++at) words_[at] += of_words * other.words_[at];
    for (Id output = 0; output < meanings_.size(); ++output) meanings_[output] += of_meanings * other.meanings_[output];
}

void Directions::set_norms(float of_words, float of_meanings) {
    const auto factor = [](float length, double square) {
        return square > 1e-12 ? static_cast<float>(length / std::sqrt(square)) : 0;
    };
    std::vector<Lanes> factors(groups_, Lanes::Zero());
    for (std::size_t at = 0; at < words_.size(); ++at) factors[at % groups_] += words_[at].square();
    for (Lanes& group : factors) {
        for (float& square : group) square = factor(of_words, square);
    }
    for (std::size_t at = 0; at < words_.size(); ++at) words_[at] *= factors[at % groups_];
    for (Meaning& meaning : meanings_) meaning *= factor(of_meanings, meaning.squaredNorm());
}

void Directions::by_words(const Point& point, std::span<float> products) const {
    for (Id group = 0; group < groups_; ++group) {
        Lanes sums = Lanes::Zero();
        const Lanes* const column = words_.data() + group;
        for (const auto [feature, value] : point.words) sums += value * column[std::size_t{feature} * groups_];
        std::copy_n(sums.data(), std::min(lanes, outputs_ - group * lanes), &products[std::size_t{group} * lanes]);
    }
}

void Directions::by_meaning(const Point& point, std::span<float> products) const {
    for (Id output = 0; output < outputs_; ++output)
        products[output] = meanings_.empty() ? 0 : meanings_[output].dot(point.meaning);
}

std::vector<SparseVector> Directions::relative_words() const {
    std::vector<SparseVector> all(outputs_);
    for (Id feature = 0; feature < words_.size() / groups_; ++feature) {
        float mean = 0;
        for (Id output = 0; output < outputs_; ++output) mean += weight(feature, output) / static_cast<float>(outputs_);
        for (Id output = 0; output < outputs_; ++output) {
            constexpr float least = 0.002F;
            if (const float own = weight(feature, output) - mean; std::abs(own) > least)
                all[output].push_back({feature, own});
        }
    }
    return all;
}

std::vector<Meaning> Directions::relative_meanings() const {
    Meaning mean = Meaning::Zero(meaning_size);
    for (const Meaning& meaning : meanings_) mean += meaning / static_cast<float>(outputs_);
    std::vector<Meaning> all = meanings_;
    for (Meaning& meaning : all) meaning -= mean;
    return all;
}

}  // namespace pandect
