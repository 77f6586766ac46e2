#include "model/passages/passage_training.h"

#include <format>

#include "base/strings.h"
#include "methods/folds.h"
#include "methods/linear/linear_scorer.h"
#include "methods/linear/pack_weights.h"
#include "methods/linear/svm.h"
#include "model/passages/passage_margins.h"
#include "solver/logistic.h"
#include "text/offsets.h"

namespace pandect {
namespace {

constexpr std::size_t passage_folds = 5;

/// The passages of a corpus, each with the labels whose marks cover half of it, or lie half within it.
struct CutCorpus {
    CutCorpus(const LabelledTexts& corpus, const LabelTable& table) {
        for (std::size_t document = 0; document < corpus.size(); ++document) {
            const std::string& text = corpus.texts[document];
            const OffsetMap offsets(text, OffsetUnit::code_points);
            const std::vector<Passage> passages = split_passages(text);
            std::vector<Ids> own(passages.size());
            for (const MarkedPassage& mark : corpus.passages[document]) {
                const ByteRange marked{offsets.byte_at(mark.start), offsets.byte_at(mark.end)};
                auto at = std::ranges::upper_bound(passages, marked.begin, {},
                                                   [](const Passage& one) { return one.place.end; });
                for (; at != passages.end() && at->place.begin < marked.end; ++at) {
                    const std::uint32_t shared =
                        std::min(at->place.end, marked.end) - std::max(at->place.begin, marked.begin);
                    if (2 * shared >= std::min(at->place.end - at->place.begin, marked.end - marked.begin))
                        own[static_cast<std::size_t>(at - passages.begin())].push_back(table.find(mark.label));
                }
            }
            for (std::size_t at = 0; at < passages.size(); ++at) {
                texts.push_back(text_at(text, passages[at].place));
                sort_unique(own[at]);
                labels.push_back(own[at]);
            }
            firsts.push_back(static_cast<Id>(texts.size()));
        }
    }

    Ids passages_of(IdSpan documents) const {
        Ids rows;
        for (const Id document : documents) {
            for (Id row = firsts[document]; row < firsts[document + 1]; ++row) rows.push_back(row);
        }
        return rows;
    }

    std::vector<std::string_view> texts;
    IdLists labels;
    Ids firsts{0};
};

/// A held-out document's margins, before its passages are pooled.
struct Unpooled {
    Id document;
    std::size_t fold;
    MarginRows margins;
};

HeldOut pooled(const Unpooled& document, std::span<const float> shifts, const IdLists& gold) {
    MarginRows shifted = document.margins;
    for (std::vector<float>& row : shifted) std::ranges::transform(row, shifts, row.begin(), std::plus{});
    Margins margins = pooled_margins(with_neighbours_lift(shifted));
    keep_best(margins, margins.size());
    return {std::move(margins), {gold[document.document].begin(), gold[document.document].end()}, document.document};
}

/// An SVM is too shy of a rare or varied label, and too bold with another. Each label's margins are moved by what
/// makes its held-out scores right on average, drawn towards nothing.
std::vector<float> fit_shifts(std::span<const HeldOut> documents, Id labels) {
    constexpr double pull = 3;
    constexpr int steps = 8;
    const Decision line = Decision::fit(Task::multi_label, documents);
    std::vector<double> odds(labels);
    for (int step = 0; step < steps; ++step) {
        std::vector<std::pair<double, double>> sums(labels);
        for (const HeldOut& document : documents) {
            for (const auto [label, margin] : document.best) {
                const double chance = logistic(line.slope * margin + line.intercept + odds[label]);
                sums[label].first += chance - (std::ranges::binary_search(document.gold, label) ? 1 : 0);
                sums[label].second += chance * (1 - chance);
            }
        }
        for (Id label = 0; label < labels; ++label)
            odds[label] -=
                std::clamp((sums[label].first + pull * odds[label]) / (sums[label].second + pull), -1.0, 1.0);
    }
    std::vector<float> shifts(labels);
    std::ranges::transform(odds, shifts.begin(),
                           [&](double own) { return static_cast<float>(own / std::max(line.slope, 2.0F)); });
    return shifts;
}

class PassageTrainer {
public:
    PassageTrainer(const LabelledTexts& training, const CutCorpus& cut, const Schema& schema, const Settings& settings,
                   const Workers& workers)
        : training_(training),
          cut_(cut),
          schema_(schema),
          asked_(settings),
          workers_(workers),
          features_(schema.vectorizer.transform(cut.texts, workers)),
          gold_(schema.labels.number(training.labels)) {}

    float usual_cut() const { return asked_.prune.value_or(0.02F); }

    std::vector<Hyperplane> solve(IdSpan documents) const {
        const Ids rows = cut_.passages_of(documents);
        const SolverOptions options{asked_.loss, asked_.cost, asked_.tolerance, asked_.passes.value_or(15),
                                    usual_cut()};
        return train_one_vs_rest({schema_, features_, cut_.labels, rows, cut_.texts}, options, asked_.seed, workers_);
    }

    /// Whole documents are held out, with their copies.
    std::vector<Unpooled> cross_validate(float cut) const {
        Ids originals = training_.originals();
        Random(asked_.seed).shuffle(originals);
        std::vector<Unpooled> results;
        const Words unneeded("", {});
        for (std::size_t fold = 0; originals.size() > 1 && fold < std::min(passage_folds, originals.size()); ++fold) {
            Ids held;
            for (std::size_t at = fold; at < originals.size(); at += passage_folds) held.push_back(originals[at]);
            std::ranges::sort(held);
            const Ids rest = training_.copies.outside(first_ids(training_.size()), held);
            const auto scorer = load_linear(pack_planes(solve(rest), cut).scorer, schema_);
            for (const Id document : held) {
                MarginRows& margins = results.emplace_back(Unpooled{document, fold}).margins;
                for (const Id row : cut_.passages_of({&document, 1}))
                    margins.push_back(margin_row(*scorer, {unneeded, features_[row]}));
            }
        }
        return results;
    }

    /// The shifts to ship, and each document as it scores under shifts that were fitted without it.
    std::pair<std::vector<float>, std::vector<HeldOut>> calibrate(std::span<const Unpooled> documents) const {
        const Id labels = schema_.labels.trained_count();
        const auto shifts_without = [&](std::size_t fold) {
            std::vector<HeldOut> others;
            for (const Unpooled& document : documents) {
                if (document.fold != fold) others.push_back(pooled(document, std::vector<float>(labels), gold_));
            }
            return fit_shifts(others, labels);
        };
        std::vector<std::vector<float>> shifts;
        for (std::size_t fold = 0; fold <= passage_folds; ++fold) shifts.push_back(shifts_without(fold));
        std::vector<HeldOut> held_out;
        for (const Unpooled& document : documents) held_out.push_back(pooled(document, shifts[document.fold], gold_));
        return {std::move(shifts.back()), std::move(held_out)};
    }

private:
    const LabelledTexts& training_;
    const CutCorpus& cut_;
    const Schema& schema_;
    SvmOptions asked_;
    const Workers& workers_;
    SparseRows features_;
    IdLists gold_;
};

std::vector<HeldOut> score_dev_passages(const LabelledTexts& dev, ByteView weights, const Schema& schema,
                                        const Workers& workers) {
    const auto scorer = load_linear(weights, schema);
    const IdLists gold = schema.labels.number(dev.labels);
    std::vector<HeldOut> results(dev.size());
    workers.for_each("Scoring held-out texts", dev.size(), [&](std::size_t row, unsigned) {
        Margins margins = pooled_margins(PassageMargins(dev.texts[row], schema.vectorizer, *scorer).margins);
        keep_best(margins, margins.size());
        results[row] = {std::move(margins), {gold[row].begin(), gold[row].end()}, static_cast<Id>(row)};
    });
    return results;
}

}  // namespace

TrainedModel train_on_passages(const LabelledTexts& training, const LabelledTexts& dev, LabelTable labels,
                               const TrainingOptions& options, const Workers& workers) {
    const CutCorpus cut(training, labels);
    // Terms are chosen by documents, so that a name which fills one contract stays out of the model.
    Schema schema{Vectorizer::fit(training.inputs(), options.features, workers, training.copies), std::move(labels)};
    if (options.budget) schema.vectorizer = options.budget->within_share(schema);
    schema.vectorizer = schema.vectorizer.recounted(cut.texts, workers);

    const PassageTrainer trainer(training, cut, schema, options.settings, workers);
    std::vector<Hyperplane> planes = trainer.solve(first_ids(training.size()));
    float prune = trainer.usual_cut();
    if (options.budget) prune = options.budget->smallest_fitting_cut(pack_planes(planes, prune).thinning, schema);
    auto [shifts, held_out] = trainer.calibrate(trainer.cross_validate(prune));
    for (Id label = 0; label < planes.size(); ++label) planes[label].bias += shifts[label];
    Bytes weights = pack_planes(std::move(planes), prune).scorer;
    if (dev.size() > 0) held_out = score_dev_passages(dev, weights, schema, workers);

    const auto marked =
        std::ranges::count_if(first_ids(cut.texts.size()), [&](Id row) { return !cut.labels[row].empty(); });
    const float strangeness_limit = fit_strangeness_limit(training.inputs(), schema.vectorizer);
    return {{{},
             std::move(schema),
             "svm",
             std::move(weights),
             Decision::fit(Task::multi_label, held_out),
             strangeness_limit,
             true},
            std::move(held_out),
            dev.size() > 0,
            {std::format("it learned where each label is from {}, of which {} are marked",
                         counted(cut.texts.size(), "passage"), with_commas(static_cast<std::size_t>(marked)))}};
}

}  // namespace pandect
