#include "study/corpus_figures.h"

#include "eval/headlines.h"
#include "features/lsa.h"
#include "model/figures_json.h"
#include "solver/tsne.h"
#include "text/sentences.h"
#include "text/stop_words.h"

namespace pandect::study {
namespace {

constexpr Id most_described_labels = 60;

/// The lengths and words of some documents.
struct Tally {
    std::vector<std::size_t> words;
    std::vector<std::size_t> sentences;
    SparseSum counts;
};

Json spread_of(std::vector<std::size_t> values) {
    std::ranges::sort(values);
    Json spread = Json::array();
    for (std::size_t quarter = 0; quarter <= 4; ++quarter)
        spread.push_back(values[((values.size() - 1) * quarter + 2) / 4]);
    return spread;
}

Json commonest(SparseSum& counts, const TermTable& terms, std::size_t shown) {
    Json list = Json::array();
    for (const auto [term, count] : strongest(counts.take(), 1, shown))
        list.push_back({{"term", terms[term]}, {"value", std::lround(count)}});
    return list;
}

void add_words(const StudyData& data, Json& figures) {
    const TextSettings settings;
    const TermTable function_words =
        stop_words(std::vector<std::string>{"english", "greek"}, settings.folding.strips_accents);
    TermTable terms;
    SparseSum overall;
    SparseSum own;
    std::vector<Tally> tallies(std::min(most_described_labels, data.labels->trained_count()));
    for (std::size_t row = 0; row < data.training.size(); ++row) {
        const Words words(data.training.inputs()[row], settings);
        for (std::size_t at = 0; at < words.size(); ++at) {
            if (is_number(words[at]) || function_words.find(words[at]) != no_id) continue;
            if (!data.excluded.bars(words[at])) own.add(terms.add(words[at]), 1);
        }
        const SparseVector counts = own.take();
        const std::size_t sentences = split_sentences(data.training.inputs()[row].text).size();
        for (const auto [term, count] : counts) overall.add(term, count);
        for (const Id label : data.training_labels[row]) {
            if (label >= tallies.size()) break;
            tallies[label].words.push_back(words.size());
            tallies[label].sentences.push_back(sentences);
            for (const auto [term, count] : counts) tallies[label].counts.add(term, count);
        }
    }
    for (std::size_t label = 0; label < tallies.size(); ++label) {
        figures["labels"][label].update({{"words", spread_of(tallies[label].words)},
                                         {"sentences", spread_of(tallies[label].sentences)},
                                         {"commonest", commonest(tallies[label].counts, terms, 15)}});
    }
    figures["commonest"] = commonest(overall, terms, 30);
}

/// What always answering the commonest label gets on the test documents.
Json baselines(const StudyData& data) {
    std::vector<Judgement> unanswered(data.test_labels.size());
    for (std::size_t row = 0; row < unanswered.size(); ++row) {
        unanswered[row].gold.assign(data.test_labels[row].begin(), data.test_labels[row].end());
    }
    return figures_json(headline_figures(unanswered, *data.labels, data.task))["baselines"];
}

Json map_of(const StudyData& data, Seed seed, const Workers& workers) {
    constexpr std::size_t most_points = 2000;
    constexpr std::size_t dimensions = 50;
    Ids rows = first_ids(data.training.size());
    Random(seed).shuffle(rows);
    rows.resize(std::min(rows.size(), most_points));
    std::ranges::sort(rows);
    const LabelledTexts sample = select_documents(data.training, rows);

    const Vectorizer vectorizer =
        Vectorizer::fit(sample.inputs(), {.vocabulary = {.min_df = 1}, .opening_characters = 0}, workers);
    const Lsa lsa =
        latent_semantics(vectorizer.transform(sample.inputs(), workers), vectorizer.feature_count(), dimensions, seed);
    Json points = Json::array();
    for (std::size_t at = 0; const auto [x, y] : lay_out(lsa.documents, seed, workers)) {
        const IdSpan labels = data.training_labels[rows[at]];
        points.push_back({{"id", data.excluded.redacted(sample.ids[at])},
                          {"text", excerpt(sample.inputs()[at], data.excluded)},
                          {"x", rounded(x, 3)},
                          {"y", rounded(y, 3)},
                          {"labels", Ids(labels.begin(), labels.end())}});
        ++at;
    }
    return {{"singular_values", lsa.singular_values}, {"points", std::move(points)}};
}

}  // namespace

Json corpus_figures(const StudyData& data, Seed seed, const Workers& workers) {
    Json figures{
        {"documents", {{"training", data.training.size()}, {"dev", data.dev.size()}, {"test", data.test.size()}}},
        {"overlap", std::ranges::count(data.test_copies, true)},
        {"baselines", baselines(data)},
        {"labels", Json::array()}};
    for (const ReportedLabel& label : data.reported) {
        if (label.place == no_id) continue;
        figures["labels"].push_back({{"id", data.excluded.redacted(label.id)},
                                     {"name", data.excluded.redacted(label.name)},
                                     {"level", label.level},
                                     {"training", label.training},
                                     {"test", label.test}});
    }
    add_words(data, figures);
    figures["map"] = map_of(data, seed, workers);
    return figures;
}

}  // namespace pandect::study
