#include "study/study_data.h"

#include <array>
#include <format>

#include "base/error.h"
#include "base/hash.h"
#include "base/strings.h"
#include "eval/splits.h"
#include "labels/chains.h"
#include "text/given_features.h"
#include "text/unicode.h"

namespace pandect::study {
namespace {

std::vector<ReportedLabel> report_labels(const StudyData& data) {
    const LabelTable& table = *data.labels;
    const std::vector<std::uint32_t> examples = count_examples(data.training, table);
    std::vector<ReportedLabel> labels;
    labels.reserve(table.size());
    for (Id label = 0; label < table.size(); ++label) {
        labels.push_back({std::string(table.id(label)), table.name(label),
                          static_cast<Id>(table.ancestors(label).size() + 1), examples[label]});
    }
    // The table numbers unknown labels in the order that it meets them. In a chain, they hang below the known ones.
    TermTable unknown;
    for (const LabelNames& names : data.test.labels) {
        auto level = static_cast<Id>(
            std::ranges::count_if(names, [&](const std::string& id) { return table.find(id) != no_id; }));
        for (const std::string& id : names) {
            if (table.find(id) != no_id) continue;
            level = data.task == Task::chain ? level + 1 : 1;
            if (table.size() + unknown.add(id) == labels.size()) labels.push_back({id, id, level});
        }
    }
    for (const Id label : data.test_labels.items()) ++labels[label].test;
    for (Id place = 0; ReportedLabel& label : labels) {
        if (label.training + label.test > 0) label.place = place++;
    }
    return labels;
}

template <typename Affected>
void warn_of_labels(std::span<const ReportedLabel> labels, const std::string& what, const Affected& affected,
                    const Warn& warn) {
    constexpr std::size_t most_named = 10;
    std::vector<std::string> names;
    std::size_t count = 0;
    for (const ReportedLabel& label : labels) {
        if (!affected(label) || ++count > most_named) continue;
        names.push_back('"' + label.id + '"' + (label.name == label.id ? "" : " (" + label.name + ")"));
    }
    if (count > most_named) names.emplace_back("…");
    if (count > 0) warn(counted(count, "label") + " " + what + ": " + join(names, ", "));
}

}  // namespace

StudyData::StudyData(api::Examples examples, std::size_t fold_count, Seed seed, const api::Caller& caller)
    : Examples(std::move(examples)),
      training_labels(labels->number(training.labels)),
      test_labels(labels->number(test.labels)),
      test_copies(find_copies_of(std::array<const LabelledTexts*, 2>{&training, &dev}, test, caller.workers)),
      task(choose_task(training_labels, *labels).first),
      reported(report_labels(*this)) {
    if (fold_count > 0) folds = stratified_folds(training_labels, training.copies, task, fold_count, seed);
    if (std::ranges::any_of(folds, [](const Fold& fold) { return fold.held_out.empty(); })) {
        throw Error(std::format("{} cannot fill {} folds; lower {}, or give {}",
                                counted(training.originals().size(), "training document"), fold_count,
                                option_name("folds"), option_name("dev")));
    }
    warn_of_labels(
        reported, std::format("with fewer training documents than the {} folds", fold_count),
        [&](const ReportedLabel& label) { return label.training > 0 && label.training < fold_count; }, caller.warn);
    warn_of_labels(
        reported, "with test documents but no training document",
        [](const ReportedLabel& label) { return label.training == 0 && label.test > 0; }, caller.warn);
}

std::string StudyData::fingerprint() const {
    std::vector<std::uint64_t> hashes{hash_of(labels->save()), folds.size()};
    for (const LabelledTexts* part : {&training, &dev, &test}) {
        hashes.insert(hashes.end(), part->source_sizes.begin(), part->source_sizes.end());
        hashes.push_back(hash_of(join(part->ids, "\n")));
        for (std::size_t row = 0; row < part->size(); ++row) {
            const Input document = part->inputs()[row];
            hashes.push_back(document.features ? hash_of_items(*document.features) : hash_of(document.text));
            hashes.push_back(hash_of(join(part->labels[row], "\n")));
        }
    }
    return std::to_string(hash_of_items<std::uint64_t>(hashes));
}

void set_aside_test(api::Examples& examples, Seed seed) {
    LabelledTexts& corpus = examples.training;
    const LabelTable labels =
        LabelTable::build(corpus.labels, with_implied_parents(with_path_labels({}, corpus.labels), corpus.labels));
    const IdLists numbers = labels.number(corpus.labels);
    const std::vector<Ids> parts =
        stratify_originals(numbers, corpus.copies, choose_task(numbers, labels).first, std::vector{80.0, 20.0}, seed);
    if (parts[0].empty() || parts[1].empty()) {
        throw Error(counted(corpus.originals().size(), "document") + " cannot be split 80:20; add some, or give " +
                    option_name("test"));
    }
    examples.test = set_aside(corpus, parts[1]);
    for (std::size_t file = 0; DataSource& source : examples.card.data)
        source.documents = static_cast<Id>(corpus.source_sizes[file++]);
}

std::string excerpt(Input document, const ExcludedWords& excluded) {
    constexpr std::size_t most_characters = 200;
    // Before the cut, which could leave half a name.
    const std::string text =
        document.features ? write_given_features(*document.features) : excluded.redacted(document.text);
    std::string line;
    std::size_t at = 0;
    for (std::size_t kept = 0; at < text.size() && kept < most_characters;) {
        const char32_t code = std::max(next_code_point(text, at), U' ');
        if (code == ' ' && (line.empty() || line.back() == ' ')) continue;
        append_utf8(line, code);
        ++kept;
    }
    return at < text.size() ? line + "…" : line;
}

}  // namespace pandect::study
