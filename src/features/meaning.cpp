#include "features/meaning.h"

#include <cmath>

namespace pandect {
namespace {

constexpr int half = WordVectors::dimensions;

float scale_to(double squared_length, const WordVectors::Vector& sum) {
    const double now = sum.squaredNorm();
    return now > 1e-12 ? static_cast<float>(std::sqrt(squared_length / now)) : 0;
}

}  // namespace

WeighedWords::WeighedWords(const Words& words, const Vectorizer& vectorizer, const WordVectors& vectors,
                           const ExcludedWords& excluded)
    : vectors_(vectors) {
    // Later words count less, as under Weighting::leading, and beyond this many they hardly count at all.
    constexpr std::size_t most_words = 5000;
    constexpr std::size_t opening_characters = 500;
    constexpr double opening_share = 0.4;
    const std::size_t opening = words.count_within(opening_characters);
    TermTable seen;
    for (Id place = 0; place < std::min(words.size(), most_words); ++place) {
        const Id word = seen.add(words[place]);
        if (word == distinct_.size()) distinct_.push_back({place});
        distinct_[word].whole += 300 / (300 + static_cast<float>(place));
        if (place < opening) distinct_[word].opening += 30 / (30 + static_cast<float>(place));
    }

    const IdSpan terms = words.numbers_in(vectorizer.blocks().front().vocabulary.terms);
    const double unseen_idf = std::log((1.0 + vectorizer.documents()) / 2) + 1;
    WordVectors::Vector of_whole = WordVectors::Vector::Zero();
    WordVectors::Vector of_opening = of_whole;
    std::erase_if(distinct_,
                  [&](const Weighed& word) { return terms[word.place] == no_id && excluded.bars(words[word.place]); });
    for (Weighed& word : distinct_) {
        const Id term = terms[word.place];
        // The vectors' own lengths already make little of words that are common everywhere.
        const double rarity = std::sqrt(std::max<double>(term == no_id ? unseen_idf : vectorizer.idf()[term], 1));
        word.whole = static_cast<float>(std::log(1.0 + word.whole) * rarity);
        word.opening = static_cast<float>(std::log(1.0 + word.opening) * rarity);
        const WordVectors::Vector own = vectors.of(words[word.place]);
        of_whole += word.whole * own;
        if (word.opening > 0) of_opening += word.opening * own;
    }
    whole_scale_ = scale_to(1 - opening_share, of_whole);
    opening_scale_ = scale_to(opening_share, of_opening);
    meaning_.head<half>() = of_whole * whole_scale_;
    meaning_.tail<half>() = of_opening * opening_scale_;
}

void WeighedWords::for_each_part(const Words& words, const std::function<void(Id, const Meaning&)>& visit) const {
    Meaning part(meaning_size);
    for (const Weighed& word : distinct_) {
        const WordVectors::Vector own = vectors_.of(words[word.place]);
        part.head<half>() = own * (word.whole * whole_scale_);
        part.tail<half>() = own * (word.opening * opening_scale_);
        visit(word.place, part);
    }
}

}  // namespace pandect
