#include "cli/training_files.h"

#include <filesystem>
#include <format>
#include <set>

#include "base/error.h"
#include "base/strings.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"
#include "cli/train_options.h"
#include "eval/headlines.h"
#include "io/file_input.h"
#include "io/model_file.h"
#include "io/taxonomy_file.h"
#include "io/training_steps.h"

namespace pandect::cli {

void add_training_files(CLI::App& command, TrainingFiles& files, const std::string& without_dev) {
    command.add_option("--data", files.data, corpus_help)->required()->type_name("FILE");
    command.add_option("--dev", files.dev, "Documents to choose thresholds on [" + without_dev + "]")
        ->type_name("FILE");
    CLI::Option* labels =
        command.add_option("--labels", files.labels, "A table of id, name and parent, Annif's subjects, or SKOS")
            ->type_name("FILE");
    command
        .add_option("--label-languages", files.label_languages, "Keep only these, such as el,en; the first leads [all]")
        ->delimiter(',')
        ->type_name("CODE")
        ->needs(labels);
    command.add_option("--out", files.out, "The file to write")->required()->type_name("MODEL");
}

void add_card_options(CLI::App& command, Card& card) {
    command.add_option("--title", card.title, "What the model is called")->group(card_group);
    command.add_option("--notes", card.notes, "What it is for, and where it fails")->group(card_group);
    command.add_option("--credit", card.credit, "Who made and labelled the data")->group(card_group);
}

void check_output(const TrainingFiles& files, const std::vector<std::string>& other_inputs) {
    if (files.out.empty()) throw Error("--out needs a file name");
    for (const auto& inputs : {files.data, files.dev, {files.labels}, other_inputs}) {
        for (const std::string& input : inputs) {
            if (std::error_code unused; std::filesystem::equivalent(input, files.out, unused)) {
                throw Error(files.out + ": is also an input, which the model would overwrite");
            }
        }
    }
}

LabelledTexts read_labelled(const std::vector<std::string>& paths, const CorpusOptions& options,
                            std::vector<DataSource>& sources) {
    LabelledTexts corpus;
    for (const std::string& path : paths) {
        std::vector<CorpusRow> rows = read_corpus(path, options);
        const std::size_t added =
            at_place(path, [&] { return add_usable_rows(corpus, std::move(rows), warn_about(path)); });
        sources.push_back({last_name(path), static_cast<std::uint32_t>(added)});
    }
    return corpus;
}

LabelledTexts read_held_out(const std::vector<std::string>& paths, CorpusOptions options, Split split,
                            const LabelledTexts& training) {
    options.split = split;
    options.content = content_of(training.texts.front());
    std::set<std::string> known;
    for (const LabelNames& labels : training.labels) known.insert(labels.begin(), labels.end());
    options.is_known_label = [&](const std::string& label) { return known.contains(label); };
    std::vector<DataSource> unused;
    return read_labelled(paths, options, unused);
}

Taxonomy read_scheme(const TrainingFiles& files, LabelledTexts& training,
                     std::initializer_list<LabelledTexts*> held_out) {
    if (files.labels.empty()) return {};
    Taxonomy taxonomy = read_taxonomy(files.labels, training.labels);
    if (!files.label_languages.empty()) {
        taxonomy = at_place(files.labels, [&] { return in_languages(std::move(taxonomy), files.label_languages); });
    }
    replace_deprecated(training, taxonomy, warn_about(files.labels));
    for (LabelledTexts* part : held_out) replace_deprecated(*part, taxonomy, warn_about(files.labels));
    return taxonomy;
}

LabelTable labels_of(const TrainingFiles& files, const LabelledTexts& training, const Taxonomy& scheme) {
    if (files.labels.empty()) return build_labels(training, {}, warn);
    return at_place(files.labels, [&] { return build_labels(training, scheme, warn_about(files.labels)); });
}

void write_trained(const TrainedModel& trained, ByteView file, const std::string& out) {
    write_model(out, file);
    for (const std::string& warning : trained.warnings) warn(warning);
    for (const std::string& note : trained.notes) report(note);
    const ModelParts& model = trained.parts;
    report(std::format("wrote {} ({}): {}, {}, {}, {}, {}", out, file_size_text(file.size()), model.method,
                       task_name(model.decision.task),
                       counted(model.schema.vectorizer.documents() + model.card.copies, "document"),
                       counted(model.schema.labels.trained_count(), "label"),
                       counted(model.schema.vectorizer.feature_count(), "feature")));
    report(model.card.figures.empty() ? "nothing could be held out, so nothing was measured"
                                      : "on " + model.card.measured_on + ":");
    for (const Figure& figure : model.card.figures) report("  " + describe(figure));
}

}  // namespace pandect::cli
