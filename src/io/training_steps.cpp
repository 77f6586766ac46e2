#include "io/training_steps.h"

#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "eval/headlines.h"
#include "labels/chains.h"

namespace pandect {

std::size_t add_usable_rows(LabelledTexts& corpus, std::vector<CorpusRow> rows, const Warn& warn,
                            std::string_view place) {
    const auto unusable = [](const CorpusRow& row) { return lacks_text(row) || lacks_labels(row); };
    if (!rows.empty() && std::ranges::all_of(rows, unusable)) throw Error("no row has both a text and a label");
    warn_of_rows(rows, "with no text left out", lacks_text, warn, place);
    warn_of_rows(rows, "with no label left out", lacks_labels, warn, place);
    warn_of_repeated_ids(rows, warn);
    std::erase_if(rows, unusable);
    for (CorpusRow& row : rows) {
        corpus.ids.push_back(std::move(row.id));
        corpus.texts.push_back(std::move(row.text));
        corpus.labels.push_back(std::move(row.labels));
    }
    corpus.source_sizes.push_back(rows.size());
    return rows.size();
}

void replace_deprecated(LabelledTexts& corpus, const Taxonomy& taxonomy, const Warn& warn) {
    std::size_t changed = 0;
    for (LabelNames& labels : corpus.labels) {
        const LabelNames before = labels;
        for (std::string& label : labels) {
            if (const auto old = taxonomy.deprecated.find(label); old != taxonomy.deprecated.end()) label = old->second;
        }
        changed += labels != before ? 1 : 0;
        std::erase(labels, "");
    }
    if (changed == 0) return;
    Ids kept = first_ids(corpus.texts.size());
    const std::size_t emptied = std::erase_if(kept, [&](Id row) { return corpus.labels[row].empty(); });
    warn(counted(changed, "document") + " with a deprecated label, for which its successor stands if it has one" +
         (emptied > 0 ? "; " + counted(emptied, "document") + " with no other label left out" : ""));
    corpus = select_documents(corpus, kept);
}

LabelTable build_labels(const LabelledTexts& training, const Taxonomy& taxonomy, const Warn& warn) {
    LabelTable labels = LabelTable::build(
        training.labels, with_implied_parents(with_path_labels(taxonomy, training.labels), training.labels));
    const std::size_t unlisted = labels.size() - taxonomy.concepts.size();
    if (!taxonomy.concepts.empty() && unlisted > 0) {
        warn("lacks " + counted(unlisted, "label") + " of the training data; ids stand in for their names");
    }
    return labels;
}

std::vector<Judgement> held_out_judgements(const TrainedModel& trained) {
    const ModelParts& model = trained.parts;
    std::vector<Judgement> documents;
    documents.reserve(trained.held_out.size());
    for (const HeldOut& document : trained.held_out) {
        documents.push_back(
            {model.decision.answer(document.best, document.wording, {}, model.schema.labels).labels, document.gold});
    }
    return documents;
}

void set_card(TrainedModel& trained, Card card, const LabelledTexts& training) {
    ModelParts& model = trained.parts;
    card.figures = headline_figures(held_out_judgements(trained), model.schema.labels, model.decision.task);
    card.measured_on = counted(trained.held_out.size(), trained.on_dev ? "dev document" : "held-out training document");
    card.copies = static_cast<std::uint32_t>(training.texts.size() - training.originals().size());
    model.card = std::move(card);
}

}  // namespace pandect
