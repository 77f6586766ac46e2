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
        float earliest = 0;
        for (Id label = 0; const Mentions::Strength& strength : mentions.strengths(found[row], root_weights)) {
            name_clues.push_back(
                {points[row].meaning.dot(name(label++).meaning), strength.words, strength.phrase, strength.cited});
            earliest = std::max(earliest, strength.phrase);
        }
        naming += earliest / (static_cast<double>(size()) + 5);
    }
}

}  // namespace pandect
