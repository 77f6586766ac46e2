#include "api/examples.h"

#include "api/foreign_examples.h"
#include "labels/chains.h"
#include "model/exclusion.h"
#include "model/scheme_id.h"
#include "model/training.h"

namespace pandect::api {
namespace {

/// Files documents under the successors of their deprecated labels, and leaves out those that then have no label.
void replace_deprecated(LabelledTexts& corpus, const Taxonomy& taxonomy, const Warn& warn) {
    const auto replace = [&](std::string& label) {
        if (const auto old = taxonomy.deprecated.find(label); old != taxonomy.deprecated.end()) label = old->second;
    };
    for (std::vector<MarkedPassage>& passages : corpus.passages) {
        for (MarkedPassage& passage : passages) replace(passage.label);
        std::erase_if(passages, [](const MarkedPassage& passage) { return passage.label.empty(); });
    }
    std::size_t changed = 0;
    for (LabelNames& labels : corpus.labels) {
        const LabelNames before = labels;
        std::ranges::for_each(labels, replace);
        changed += labels != before ? 1 : 0;
        std::erase(labels, "");
    }
    if (changed == 0) return;
    Ids kept = first_ids(corpus.size());
    const std::size_t emptied =
        std::erase_if(kept, [&](Id row) { return corpus.labels[row].empty() && corpus.passages.empty(); });
    warn(counted(changed, "document") + " with a deprecated label, for which its successor stands if it has one" +
         (emptied > 0 ? "; " + counted(emptied, "document") + " with no other label left out" : ""));
    corpus = select_documents(corpus, kept);
}

/// A scheme's URIs often begin with its owner's name, and a model can do without them.
void exclude_from_uris(Taxonomy& scheme, const ExcludedWords& excluded, const Warn& warn) {
    std::size_t dropped = 0;
    for (Concept& topic : scheme.concepts) {
        if (excluded.empty() || excluded.name_in(topic.uri).empty()) continue;
        topic.uri.clear();
        ++dropped;
    }
    if (dropped > 0) warn(counted(dropped, "URI") + " with an excluded name left out");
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

}  // namespace

std::size_t add_usable_rows(LabelledTexts& corpus, std::vector<CorpusRow> rows, const Warn& warn,
                            std::string_view place) {
    // A document in which nothing is marked teaches too.
    const auto is_unjudged = [](const CorpusRow& row) { return lacks_labels(row) && !row.passages; };
    const auto unusable = [&](const CorpusRow& row) { return lacks_text(row) || is_unjudged(row); };
    if (!rows.empty() && std::ranges::all_of(rows, unusable)) throw Error("no row has both a text and a label");
    warn_of_rows(rows, "with no text left out", lacks_text, warn, place);
    warn_of_rows(rows, "with no label left out", is_unjudged, warn, place);
    warn_of_repeated_ids(rows, warn);
    std::erase_if(rows, unusable);
    for (CorpusRow& row : rows) {
        corpus.ids.push_back(std::move(row.id));
        if (row.features.empty()) {
            corpus.texts.push_back(std::move(row.text));
        } else {
            corpus.features.push_back(std::move(row.features));
        }
        corpus.labels.push_back(std::move(row.labels));
        if (row.passages) corpus.passages.push_back(std::move(*row.passages));
    }
    if (!corpus.texts.empty() && !corpus.features.empty())
        throw Error("some rows hold text, and others numbered features");
    corpus.source_sizes.push_back(rows.size());
    return rows.size();
}

void tidy_rows(std::vector<CorpusRow>& documents) {
    for (std::size_t number = 0; CorpusRow& document : documents) {
        document.line = ++number;
        at_place("document " + std::to_string(number), [&] { check_document_size(document.text.size()); });
        for (std::string& label : document.labels) label = std::string(trim(label));
        std::erase(document.labels, "");
    }
}

void tidy_topics(Taxonomy& topics) {
    for (Concept& topic : topics.concepts) {
        for (std::string* field : {&topic.id, &topic.name, &topic.parent}) *field = std::string(trim(*field));
        if (topic.id.empty()) throw Error("a topic has no id");
    }
}

std::vector<Input> Examples::all_texts() const {
    std::vector<Input> texts;
    for (const Inputs part : {training.inputs(), Inputs(unfitting), Inputs(unlabelled)}) {
        for (std::size_t row = 0; row < part.size(); ++row) texts.push_back(part[row]);
    }
    return texts;
}

std::pair<Task, std::string> Examples::task() const {
    return choose_task(labels->number(training.labels), *labels, several);
}

Examples Examples::of(std::vector<CorpusRow> documents, Taxonomy topics, const Caller& caller) {
    tidy_rows(documents);
    tidy_topics(topics);
    Examples examples{.scheme_name = topics.concepts.empty() ? "" : "topics"};
    examples.scheme = std::move(topics);
    add_usable_rows(examples.training, std::move(documents), caller.warn, is_number_text);
    return examples;
}

void Examples::prepare(const Caller& caller, const std::function<void()>& hold_out) {
    if (!card.scheme_id.empty() && !is_scheme_id(card.scheme_id)) {
        throw Misuse(option_name("scheme-id") + " must be 16 hexadecimal digits, as on an earlier model's card");
    }
    const Warn warn_of_scheme = caller.warn_about(scheme_name);
    for (LabelledTexts* part : {&training, &dev, &test}) replace_deprecated(*part, scheme, warn_of_scheme);
    exclude_from_uris(scheme, excluded, warn_of_scheme);
    std::ranges::for_each(exclude_from_card(card, excluded, all_texts(), caller.workers), caller.warn);
    if (lexicon) translate_examples(*this, caller);
    std::ranges::for_each(separate_copies(training, dev, caller.workers), caller.warn);
    if (hold_out) at_place(name, hold_out);
    if (!labels) {
        labels = at_place(scheme_name, [&] {
            return parent ? parent->model.labels().extended(training.labels, scheme)
                          : build_labels(training, scheme, warn_of_scheme);
        });
    }
    warn_of_look_alike_labels(*labels, caller.warn);
    at_place(name, [&] {
        may_lack_examples || !training.passages.empty() ? check_labels(*labels, excluded)
                                                        : check_corpus(training, *labels, excluded);
    });
}

}  // namespace pandect::api
