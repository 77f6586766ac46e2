#include "model/passages/passage_prediction.h"

#include <map>

#include "model/passages/passage_margins.h"

namespace pandect {
namespace {

std::vector<Evidence> moved_by(std::vector<Evidence> evidence, std::uint32_t bytes) {
    for (Evidence& word : evidence) {
        for (ByteRange& place : word.places) place = {place.begin + bytes, place.end + bytes};
    }
    return evidence;
}

bool scores_higher(const RankedLabel& left, const RankedLabel& right) {
    return ranks_before({left.label, left.score}, {right.label, right.score});
}

}  // namespace

Prediction classify_with_passage_model(const Judge& judge, std::string_view utf8, const Query& query) {
    const Vectorizer& vectorizer = judge.schema.vectorizer;
    const PassageMargins read(utf8, vectorizer, *judge.scorer);
    Impression impression = judge.read(vectorizer.split(utf8));
    // One familiar stretch is enough to file a document, but not to say that the rest has no such passage.
    impression.is_familiar &= 2 * impression.seen.known >= impression.seen.words;
    Prediction prediction = judge.decide(impression, [&] { return pooled_margins(read.margins); }, query);
    if (query.passages) std::erase_if(prediction.labels, [](const RankedLabel& label) { return !label.assigned; });

    std::map<std::size_t, std::vector<RankedLabel>> supported;
    for (const auto [label, score, assigned] : prediction.labels) {
        const auto margin_in = [&](const std::vector<float>& row) { return row[label]; };
        const auto best =
            static_cast<std::size_t>(std::ranges::max_element(read.margins, {}, margin_in) - read.margins.begin());
        if (query.explain) {
            const ByteRange place = read.passages[best].place;
            const std::string_view text = text_at(utf8, place);
            prediction.evidence.push_back(
                moved_by(judge.explain(text, vectorizer.split(text), {&label, 1}).front(), place.begin));
        }
        for (std::size_t at = 0; query.passages && at < read.passages.size(); ++at) {
            const float margin = read.margins[at][label];
            if (at == best)
                supported[at].push_back({label, score, true});
            else if (margin >= judge.decision.threshold_margin())
                supported[at].push_back({label, std::min(judge.decision.score_of(margin), score), true});
        }
    }
    if (query.passages) prediction.passages.emplace();
    for (auto& [at, labels] : supported) {
        std::ranges::sort(labels, scores_higher);
        prediction.passages->push_back({read.passages[at].place, std::move(labels)});
    }
    return prediction;
}

Prediction classify_each_passage(std::string_view utf8, const Query& query,
                                 const std::function<Prediction(std::string_view, const Query&)>& classify) {
    Prediction whole{.passages = std::vector<LabelledPassage>()};
    std::map<Id, std::pair<RankedLabel, std::vector<Evidence>>> best;
    std::map<std::string, std::size_t> reasons;
    const std::vector<Passage> passages = split_passages(utf8);
    for (const Passage& passage : passages) {
        Prediction own = classify(text_at(utf8, passage.place),
                                  {.top = 0, .explain = query.explain, .always_assign = query.always_assign});
        whole.recognition = {whole.recognition.words + own.recognition.words,
                             whole.recognition.known + own.recognition.known};
        ++reasons[own.reason];
        own.evidence.resize(own.labels.size());
        for (std::size_t at = 0; at < own.labels.size(); ++at) {
            const auto [known, is_new] = best.try_emplace(own.labels[at].label);
            if (is_new || own.labels[at].score > known->second.first.score)
                known->second = {own.labels[at], moved_by(std::move(own.evidence[at]), passage.place.begin)};
        }
        if (!own.labels.empty()) whole.passages->push_back({passage.place, std::move(own.labels)});
    }
    for (const auto& [label, own] : best) whole.labels.push_back(own.first);
    std::ranges::sort(whole.labels, scores_higher);
    for (const RankedLabel& label : query.explain ? std::span(whole.labels) : std::span<RankedLabel>())
        whole.evidence.push_back(std::move(best[label.label].second));
    if (passages.empty())
        whole.reason = "the text has no words";
    else if (best.empty())
        whole.reason = std::ranges::max_element(reasons, {}, [](const auto& own) { return own.second; })->first;
    return whole;
}

}  // namespace pandect
