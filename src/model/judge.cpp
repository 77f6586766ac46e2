#include "model/judge.h"

namespace pandect {
namespace {

/// All that is asked of a short text by a model whose scores hold for odd wording too.
bool is_in_its_language(const Words& words, const Impression& impression, const Judge& judge) {
    constexpr Id fewest_common_terms = 8;
    constexpr float room = 0.2F;
    constexpr float plainly_familiar = 0.36F;
    const float strangeness = impression.wording.least_strangeness;
    const Vectorizer& vectorizer = judge.schema.vectorizer;
    const Vocabulary& vocabulary = vectorizer.blocks().front().vocabulary;
    const auto is_common = [&](Id term) {
        return term < vocabulary.terms.size() && vocabulary.document_counts[term] > vectorizer.documents() / 2;
    };
    // Short documents in an inflected language share no words to go by.
    if (!is_common(fewest_common_terms - 1)) {
        const bool knows_half = 2 * impression.seen.known >= impression.seen.words;
        return strangeness <= judge.strangeness_limit + (knows_half ? room : 0);
    }
    const auto common = static_cast<std::size_t>(std::ranges::count_if(words.numbers_in(vocabulary.terms), is_common));
    if (10 * common >= words.size()) return true;
    // The limit is that of its very strangest documents, which may themselves be in other languages.
    const float usual = judge.decision.typicality->usual_least_strangeness.back();
    return strangeness <= std::max({judge.strangeness_limit - room, usual, plainly_familiar});
}

}  // namespace

Impression Judge::read(const Words& words) const {
    Impression impression{recognise(words, schema.vectorizer)};
    if (decision.typicality) {
        impression.wording = wording_of(words, schema.vectorizer);
        const float least = impression.wording.least_strangeness;
        impression.is_familiar = decision.typicality->is_for_long_texts ? is_in_its_language(words, impression, *this)
                                                                        : least <= strangeness_limit;
    } else {
        impression.is_familiar = is_familiar(words, schema.vectorizer, strangeness_limit);
    }
    impression.is_vouched_for = scorer != nullptr && scorer->vouches_for(words);
    return impression;
}

Prediction Judge::decide(Impression impression, const std::function<Margins()>& score, const Query& query) const {
    auto& [seen, wording, familiar, is_vouched_for] = impression;
    if (schema.vectorizer.weighting() == Weighting::given && seen.words == 0)
        return {.reason = "the model reads numbered features, such as 12:0.5, and the text has none"};
    if (seen.words == 0) return {.recognition = seen, .reason = "the text has no words"};
    if (seen.known == 0 && !is_vouched_for)
        return {.recognition = seen, .reason = "the model knows none of the text's words"};

    if (is_vouched_for) wording.least_strangeness = wording.mean_strangeness = 0;
    familiar |= is_vouched_for || (query.always_assign && decision.task != Task::multi_label);
    if (!familiar && seen.known * 2 < seen.words) {
        return {.recognition = seen,
                .reason = "the model knows few of the text's words; it may be in another language"};
    }
    Answer answer = decision.answer(score(), wording, query, schema.labels);
    if (decision.task == Task::multi_label && decision.typicality) familiar &= answer.fits;
    if (!familiar) answer.withhold(query.top);
    Prediction prediction{std::move(answer.labels), seen};
    if (!answer.fits) {
        prediction.reason = familiar ? "none of the model's labels fits the text"
                                     : "the wording is unlike the documents that the model learned from";
    }
    return prediction;
}

Prediction Judge::answer(std::string_view utf8, const Words& words, const std::function<Margins()>& score,
                         const Query& query) const {
    Prediction prediction = decide(read(words), score, query);
    if (!query.explain || prediction.labels.empty()) return prediction;
    if (scorer == nullptr) {
        prediction.evidence.resize(prediction.labels.size());
        return prediction;
    }

    Ids listed(prediction.labels.size());
    std::ranges::transform(prediction.labels, listed.begin(), &RankedLabel::label);
    prediction.evidence = explain(utf8, words, listed);
    return prediction;
}

std::vector<std::vector<Evidence>> Judge::explain(std::string_view utf8, const Words& words, IdSpan labels) const {
    const SparseVector features = schema.vectorizer.transform(words);
    const EvidenceFinder finder(utf8, words, schema.vectorizer);
    std::vector<std::vector<Evidence>> evidence;
    for (const TermWeights& terms : scorer->explain({words, features}, labels))
        evidence.push_back(finder.strongest(terms, decision.slope));
    return evidence;
}

Prediction Judge::classify(std::string_view utf8, const Query& query) const {
    const Words words = schema.vectorizer.split(utf8);
    const auto score = [&] {
        return scorer->score({words, scorer->features_of(words, schema.vectorizer)}, decision.wanted(query.top));
    };
    return answer(utf8, words, score, query);
}

}  // namespace pandect
