#include "model/teaching/few_pupil.h"

#include "auto_generated.h"
#include "base/flat.h"
#include "base/strings.h"

namespace pandect {
namespace {

/// So few texts say nothing of what is usual.
constexpr std::size_t fewest_for_usual = 10;

std::vector<std::string> name_texts(const FewSetting& setting) {
    std::vector<std::string> texts;
    for (Id label = 0; label < setting.labels.size(); ++label) {
        std::vector<std::string> parts{setting.labels.name(label)};
        std::ranges::copy(setting.labels.synonyms(label), std::back_inserter(parts));
        if (label < setting.descriptions.size()) parts.push_back(setting.descriptions[label]);
        for (const std::string& language : setting.labels.languages())
            parts.push_back(setting.labels.name(label, language));
        texts.push_back(join(parts, ". "));
    }
    return texts;
}

bool are_english(Inputs texts, const Vectorizer& vectorizer, const WordVectors& vectors) {
    constexpr std::size_t enough_texts = 200;
    WordVectors::Tally tally;
    for (std::size_t row = 0; row < texts.size(); row += texts.size() / enough_texts + 1)
        vectors.tally(vectorizer.split(texts[row]), tally);
    return tally.is_english();
}

}  // namespace

bool suits_few_examples(std::size_t examples, Id labels, Task task) {
    constexpr std::size_t most_examples = 2000;
    constexpr std::size_t most_a_label = 100;
    return labels <= most_few_labels && task != Task::chain &&
           examples <= std::min(most_examples, most_a_label * labels);
}

struct FewPupil::Prepared {
    FewSetting setting;
    std::vector<std::string> names;
    CopyGroups copies;
    Vectorizer vectorizer;

    static Prepared of(Inputs texts, FewSetting setting, const Workers& workers) {
        // A table of every term by every label must fit in memory.
        constexpr std::uint32_t most_terms = 60'000;
        FeatureOptions options = setting.features;
        options.may_be_empty = true;
        if (options.vocabulary.max_terms == 0) options.vocabulary.max_terms = most_terms;
        CopyGroups copies = CopyGroups::find(texts, workers);
        const Vectorizer of_texts = Vectorizer::fit(texts, options, workers, copies);

        std::vector<std::string> names = name_texts(setting);
        options.vocabulary.min_df = 1;
        Vectorizer vectorizer = of_texts.extended(Vectorizer::fit(names, options, {}));
        // Names alone are too few words to tell their language by.
        if (setting.vectors && texts.size() > 0 && !are_english(texts, vectorizer, *setting.vectors))
            setting.vectors = nullptr;
        return {std::move(setting), std::move(names), std::move(copies), std::move(vectorizer)};
    }
};

FewPupil::FewPupil(Inputs texts, FewSetting setting, const Workers& workers)
    : FewPupil(texts, Prepared::of(texts, std::move(setting), workers), workers) {}

FewPupil::FewPupil(Inputs texts, Prepared prepared, const Workers& workers)
    : schema_{std::move(prepared.vectorizer), std::move(prepared.setting.labels)},
      vectors_(prepared.setting.vectors),
      learner_({schema_, texts, prepared.names, vectors_.get(), prepared.setting.features.vocabulary.excluded, workers},
               std::move(prepared.copies)),
      strangeness_limit_(texts.size() == 0 ? 1 : fit_strangeness_limit(texts, schema_.vectorizer)),
      impressions_(texts.size()),
      as_new_(texts.size()),
      decision_{.task = prepared.setting.several ? Task::multi_label : Task::single_label} {
    for (Id row = 0; row < texts.size(); ++row) as_new_[row].row = row;
    const Mentions mentions(schema_);
    add_wording(as_new_, texts, schema_.vectorizer, true, workers);
    workers.for_each({}, texts.size(), [&](std::size_t row, unsigned) {
        const Words words = schema_.vectorizer.split(texts[row]);
        const Wording wording = wording_of(words, schema_.vectorizer);
        impressions_[row] = {recognise(words, schema_.vectorizer), wording,
                             wording.least_strangeness <= strangeness_limit_};
        impressions_[row].is_vouched_for =
            texts.size() < fewest_for_usual && has_grounds(words, mentions, vectors_.get());
    });
}

bool FewPupil::has_shared_words() const {
    const std::span<const FeatureBlock> blocks = schema_.vectorizer.blocks();
    return std::ranges::any_of(blocks[0].vocabulary.document_counts, [](std::uint32_t count) { return count > 0; });
}

HeldOut FewPupil::scored(Id row, Ids gold) const {
    HeldOut result{learner_.margins(row), std::move(gold), row, as_new_[row].wording};
    keep_best(result.best, result.best.size());
    return result;
}

void FewPupil::learn(std::span<const Verdict> verdicts) {
    constexpr Id enough_for_usual = 400;
    scorer_ = nullptr;
    has_examples_ = !verdicts.empty();
    learner_.learn(verdicts, task() == Task::multi_label);
    held_out_.clear();
    for (Verdict& trial : learner_.trials()) {
        if (!trial.labels.empty()) held_out_.push_back(scored(trial.row, std::move(trial.labels)));
    }
    decision_ = Decision::of_odds(task(), held_out_);

    // What is usual is learned from the pile too, since examples are few and may have been chosen for being hard.
    const auto rows = static_cast<Id>(impressions_.size());
    if (task() != Task::single_label || rows < verdicts.size() + fewest_for_usual) return;
    std::vector<bool> is_unfitting(rows);
    for (const auto& [row, labels] : verdicts) is_unfitting[row] = labels.empty();
    std::vector<HeldOut> usual;
    for (Id row = 0; row < rows; row += rows / enough_for_usual + 1) {
        if (is_unfitting[row] || impressions_[row].seen.known == 0) continue;
        HeldOut& own = usual.emplace_back(scored(row, {}));
        own.gold = {own.best[0].label};
    }
    decision_.typicality = Typicality::of(usual, true);
}

// Its decision has odds, which `recalibrated` leaves as they are.
Prediction FewPupil::answer(Id row, const Query& query, Recalibration /*recalibration*/) const {
    Impression impression = impressions_[row];
    impression.is_vouched_for &= !has_examples_;
    return judge().decide(impression, [&] { return learner_.margins(row); }, query);
}

Prediction FewPupil::classify(std::string_view utf8, const Query& query, Recalibration /*recalibration*/) {
    if (!scorer_) scorer_ = load_few(*flatbuffers::GetRoot<stored::Auto>(pack(false).data())->few(), schema_, vectors_);
    return judge().classify(utf8, query);
}

Bytes FewPupil::pack(bool with_vectors) const {
    flatbuffers::FlatBufferBuilder builder;
    const bool takes_any_text = !has_examples_ && impressions_.size() < fewest_for_usual;
    const auto few = learner_.pack(builder, with_vectors && vectors_ ? vectors_->file() : Bytes(), takes_any_text);
    stored::AutoBuilder root(builder);
    root.add_few(few);
    return finish_buffer(builder, root.Finish());
}

ModelParts FewPupil::parts() const { return {{}, schema_, "auto", pack(true), decision_, strangeness_limit_}; }

}  // namespace pandect
