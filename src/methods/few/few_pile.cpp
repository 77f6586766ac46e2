#include "methods/few/few_pile.h"

#include "methods/few/few_scorer.h"

namespace pandect {
namespace {

/// The vectors are centred on legal text already, so the mean of a few points is trusted only in part.
Meaning take_out_centre(std::span<Point> points) {
    Meaning centre = Meaning::Zero(meaning_size);
    for (const Point& point : points) centre += point.meaning / static_cast<float>(points.size() + 1);
    for (Point& point : points) point.meaning -= centre;
    return centre;
}

std::vector<float> trust_in_names(std::span<const FewPile::NameClues> clues, Id labels) {
    const double texts = static_cast<double>(clues.size()) / labels;
    std::vector<double> shares(labels);
    for (std::size_t at = 0; at < clues.size(); ++at)
        shares[at % labels] += (clues[at].words + clues[at].phrase) / 2 / (texts + 5);
    const double plausible = 1.0 / labels + 0.05;
    std::vector<float> trust;
    trust.reserve(labels);
    for (const double share : shares) trust.push_back(static_cast<float>(plausible / std::max(share, plausible)));
    return trust;
}

}  // namespace

FewPile::FewPile(const Schema& schema, Inputs texts, Inputs names, const WordVectors* vectors,
                 const ExcludedWords& excluded, const Workers& workers)
    : labels(schema.labels.size()), features(schema.vectorizer.feature_count()), points(texts.size() + labels) {
    const Mentions mentions(schema);
    std::vector<Mentions::Found> found(size());
    workers.for_each("Weighing words", points.size(), [&](std::size_t row, unsigned) {
        const Words words = schema.vectorizer.split(row < size() ? texts[row] : names[row - size()]);
        points[row].words = unit_features(schema.vectorizer.transform(words));
        if (vectors != nullptr)
            points[row].meaning = WeighedWords(words, schema.vectorizer, *vectors, excluded).meaning();
        if (row < size()) found[row] = mentions.find(words);
    });
    for (Id label = 0; label < labels; ++label) name_meanings.push_back(name(label).meaning);
    std::vector<float> likenesses(size() * labels);
    for (std::size_t at = 0; at < likenesses.size(); ++at)
        likenesses[at] = points[at / labels].meaning.dot(name_meanings[at % labels]);
    if (vectors != nullptr) {
        centre = take_out_centre(std::span(points).first(size()));
        std::vector<bool> means_something;
        for (const Point& point : std::span(points).last(labels)) means_something.push_back(!point.meaning.isZero());
        take_out_centre(std::span(points).last(labels));
        for (Id label = 0; Point& point : std::span(points).last(labels))
            point.meaning *= means_something[label++] ? 1 / point.meaning.norm() : 0;
    }

    root_weights = mentions.weigh_roots(found);
    name_clues.reserve(size() * labels);
    for (std::size_t row = 0; row < size(); ++row) {
        for (Id label = 0; const Mentions::Strength& strength : mentions.strengths(found[row], root_weights)) {
            name_clues.push_back({points[row].meaning.dot(name(label++).meaning), strength.words, strength.phrase,
                                  strength.cited, false});
        }
    }
    name_trust = trust_in_names(name_clues, labels);
    for (std::size_t row = 0; row < size(); ++row) {
        float earliest = 0;
        for (Id label = 0; label < labels; ++label) {
            NameClues& own = name_clues[row * labels + label];
            for (float* clue : {&own.words, &own.phrase, &own.cited}) *clue *= name_trust[label];
            const auto likeness = vectors != nullptr ? std::optional(likenesses[row * labels + label]) : std::nullopt;
            own.is_grounded = grounds_suffice(likeness, own.words, own.phrase);
            earliest = std::max(earliest, own.phrase);
        }
        naming += earliest / (static_cast<double>(size()) + 5);
    }
}

}  // namespace pandect
