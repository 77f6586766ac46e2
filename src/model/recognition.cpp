#include "model/recognition.h"

#include <algorithm>
#include <cmath>

#include "text/letter_pieces.h"

namespace pandect {
namespace {

constexpr std::size_t passage_words = 100;
constexpr std::size_t most_passages = 20;
constexpr double half_way_passage = 3;  ///< Counts half as much as the first.

/// A word is wholly strange once fewer than one document in this many have it.
constexpr double rarest = 100;

/// Every passage is taken to have this many familiar words besides its own: a short query is too little to doubt.
constexpr double benefit_of_doubt = 8;

/// A new form of known words, to a model that has pieces.
bool has_known_pieces(std::string_view word, const FeatureBlock& block) {
    std::size_t pieces = 0;
    std::size_t known = 0;
    for_each_piece(word, block.window.piece_letters, [&](std::string_view piece) {
        ++pieces;
        known += block.vocabulary.terms.find(piece) != no_id ? 1 : 0;
    });
    return 2 * known > pieces;
}

/// `own` is 1 for a training document, whose own words must not vouch for it.
/// The search stops at a passage that is no stranger than `enough`.
Wording read_passages(const Words& words, const Vectorizer& vectorizer, std::uint32_t own, float enough = -1) {
    if (vectorizer.weighting() == Weighting::given) return {};  // Numbered features have no wording.
    const Vocabulary& vocabulary = vectorizer.blocks().front().vocabulary;
    const double documents = vectorizer.documents() + 1.0;
    const std::size_t read = std::min(words.size(), passage_words * most_passages);
    const std::size_t passages = std::max<std::size_t>(read / passage_words, 1);

    const IdSpan terms = words.numbers_in(vocabulary.terms);
    thread_local SparseSum counter;
    double least = 1;
    double weighed_sum = 0;
    double weights = 0;
    for (std::size_t passage = 0; passage < passages; ++passage) {
        TermTable unknown;
        for (std::size_t word = read * passage / passages; word < read * (passage + 1) / passages; ++word) {
            if (is_number(words[word])) continue;
            const Id term = terms[word];
            if (term == no_id) {
                unknown.add(words[word]);
            } else {
                counter.add(term, 1);
            }
        }
        const SparseVector known = counter.take();
        const auto distinct = static_cast<double>(known.size() + unknown.size());
        if (distinct < benefit_of_doubt && passage > 0) continue;  // A table of figures says nothing either way.
        double sum = unknown.size();
        for (const Entry term : known) {
            // The IDF is one more than this logarithm.
            const double rarity = own == 0 ? vectorizer.idf()[term.index] - 1.0
                                           : std::log(documents / (vocabulary.document_counts[term.index] + 1.0 - own));
            sum += std::min(rarity / std::log(rarest), 1.0);
        }
        const double strangeness = sum / (distinct + benefit_of_doubt);
        const double weight = 1 / (static_cast<double>(passage) + half_way_passage);
        least = std::min(least, strangeness);
        weighed_sum += weight * strangeness;
        weights += weight;
        if (static_cast<float>(least) <= enough) break;
    }
    return {static_cast<float>(least), static_cast<float>(weighed_sum / weights), words.size()};
}

}  // namespace

Recognition recognise(const Words& words, const Vectorizer& vectorizer) {
    const FeatureBlock& block = vectorizer.blocks().front();
    const IdSpan terms = words.numbers_in(block.vocabulary.terms);
    Recognition recognition{.skipped = static_cast<std::uint32_t>(words.skipped())};
    for (std::size_t word = 0; word < words.size(); ++word) {
        if (is_number(words[word])) continue;
        ++recognition.words;
        recognition.known += terms[word] != no_id || has_known_pieces(words[word], block) ? 1 : 0;
    }
    return recognition;
}

Wording wording_of(const Words& words, const Vectorizer& vectorizer) { return read_passages(words, vectorizer, 0); }

void add_wording(std::span<HeldOut> documents, Inputs texts, const Vectorizer& vectorizer, bool were_counted,
                 const Workers& workers) {
    workers.for_each({}, documents.size(), [&](std::size_t at, unsigned) {
        const Words words = vectorizer.split(texts[documents[at].row]);
        documents[at].wording = read_passages(words, vectorizer, were_counted ? 1 : 0);
    });
}

bool is_familiar(const Words& words, const Vectorizer& vectorizer, float limit) {
    return read_passages(words, vectorizer, 0, limit).least_strangeness <= limit;
}

float fit_strangeness_limit(Inputs texts, const Vectorizer& vectorizer) {
    constexpr std::size_t sample_size = 2000;
    constexpr float headroom = 0.05F;
    // Whole acts share so much boilerplate that their own spread would shut out a single article pasted alone.
    constexpr float lowest_limit = 0.455F;
    // A small corpus has not met enough of its own field's words to call a text foreign.
    constexpr float small_corpus = 1000;
    constexpr float small_corpus_allowance = 0.4F;

    std::vector<float> sample;
    for (std::size_t text = 0; text < texts.size(); text += texts.size() / sample_size + 1) {
        sample.push_back(read_passages(vectorizer.split(texts[text]), vectorizer, 1).least_strangeness);
    }
    std::ranges::sort(sample, std::greater{});
    const float nearly_all = sample[sample.size() / 500];
    const float smallness = std::max(0.0F, 1 - static_cast<float>(vectorizer.documents()) / small_corpus);
    return std::max(nearly_all + headroom, lowest_limit) + smallness * small_corpus_allowance;
}

}  // namespace pandect
