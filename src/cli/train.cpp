#include <filesystem>
#include <format>
#include <memory>

#include "base/error.h"
#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"
#include "cli/train_options.h"
#include "io/file_input.h"
#include "io/file_output.h"
#include "io/model_file.h"
#include "io/strings.h"
#include "io/taxonomy_file.h"
#include "io/training_steps.h"
#include "text/stop_words.h"

namespace pandect::cli {
namespace {

struct TrainRequest {
    std::vector<std::string> data;
    std::vector<std::string> dev;
    std::string labels;
    std::string out;
    std::vector<std::string> stop_word_languages;
    std::string excluded_words;
    CorpusOptions corpus;
    TrainingOptions training;
    Card card;
    std::optional<std::size_t> max_size;
    unsigned threads = 1;
};

void check_output(const TrainRequest& request) {
    if (request.out.empty()) throw Error("--out needs a file name");
    check_writable(request.out);
    for (const auto& inputs : {request.data, request.dev, {request.labels, request.excluded_words}}) {
        for (const std::string& input : inputs) {
            if (std::error_code unused; std::filesystem::equivalent(input, request.out, unused)) {
                throw Error(request.out + ": is also an input, which the model would overwrite");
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
        sources.push_back({std::filesystem::path(path).filename().string(), static_cast<std::uint32_t>(added)});
    }
    return corpus;
}

LabelTable read_labels(const TrainRequest& request, const LabelledTexts& training) {
    if (request.labels.empty()) return build_labels(training, {}, warn);
    const Taxonomy taxonomy = read_taxonomy(request.labels, request.corpus.encoding);
    return at_place(request.labels, [&] { return build_labels(training, taxonomy, warn_about(request.labels)); });
}

SizeBudget budget_of(std::size_t max_size, const Card& card) {
    std::size_t card_size = card.title.size() + card.notes.size() + card.credit.size() + card.command.size();
    for (const DataSource& source : card.data) card_size += source.name.size() + sizeof source;
    return {max_size - std::min(card_size, max_size), [](ByteView content) { return pack_model(content).size(); }};
}

void summarise(const ModelParts& model, const std::string& out, std::size_t size) {
    report(std::format("wrote {} ({}): {}, {}, {}, {}, {}", out, file_size_text(size), model.method,
                       task_name(model.decision.task), counted(model.schema.vectorizer.documents(), "document"),
                       counted(model.schema.labels.trained_count(), "label"),
                       counted(model.schema.vectorizer.feature_count(), "feature")));
    std::vector<std::string> figures;
    figures.reserve(model.card.figures.size());
    for (const Figure& figure : model.card.figures) figures.push_back(figure.name + " " + fixed(figure.value, 1));
    if (!figures.empty()) report("on " + model.card.measured_on + ": " + join(figures, ", "));
}

void train(TrainRequest& request) {
    check_output(request);
    FeatureOptions& features = request.training.features;
    features.text.stop_words = stop_words(request.stop_word_languages, features.text.strip_accents);
    if (!request.excluded_words.empty()) {
        features.vocabulary.excluded_words =
            distinct_words(read_document(request.excluded_words, request.corpus.encoding), features.text.strip_accents);
    }
    std::vector<DataSource> dev_sources;
    const LabelledTexts training = read_labelled(request.data, request.corpus, request.card.data);
    const LabelledTexts dev = read_labelled(request.dev, request.corpus, dev_sources);
    LabelTable labels = read_labels(request, training);
    warn_of_look_alike_labels(labels, warn);

    if (request.max_size) request.training.budget = budget_of(*request.max_size, request.card);
    TrainedModel trained = at_place(join(request.data, ", "), [&] {
        return train_model(training, dev, std::move(labels), request.training, workers_with_progress(request.threads));
    });
    set_card(trained, request.card, !dev.texts.empty());

    const Bytes file = at_place(request.out, [&] { return pack_model(serialize(trained.parts)); });
    if (request.max_size && file.size() > *request.max_size) {
        throw Error(request.out + ": the model needs " + file_size_text(file.size()) + "; raise --max-size");
    }
    write_whole(request.out, file);
    for (const std::string& note : trained.notes) report(note);
    summarise(trained.parts, request.out, file.size());
}

}  // namespace

void add_train(CLI::App& app) {
    const auto request = std::make_shared<TrainRequest>();
    CLI::App& command = *app.add_subcommand("train", "Learn a model from labelled documents");
    command.add_option("--data", request->data, "JSON Lines, CSV or TSV, plain, .gz or .xz")
        ->required()
        ->type_name("FILE");
    command.add_option("--dev", request->dev, "Documents to choose thresholds on [parts of --data, held out in turn]")
        ->type_name("FILE");
    command.add_option("--labels", request->labels, "A table of id, name and parent")->type_name("FILE");
    command.add_option("--out", request->out, "The .pandect file to write")->required()->type_name("MODEL");
    command.add_option("--max-size", request->max_size, "The best model that fits, such as 5MB or 300kB")
        ->transform(byte_size())
        ->type_name("SIZE");
    add_threads_option(command, request->threads);
    add_training_options(command, request->training);
    command.add_option("--stop-words", request->stop_word_languages, "Skip function words: english, greek or both")
        ->delimiter(',')
        ->type_name("LANGUAGE")
        ->group("FEATURES");
    command
        .add_option("--exclude-words", request->excluded_words,
                    "Words, such as clients' names, to keep out of the model")
        ->type_name("FILE")
        ->group("FEATURES");
    add_corpus_options(command, request->corpus);
    command.add_option("--title", request->card.title, "What the model is called")->group(card_group);
    command.add_option("--notes", request->card.notes, "What it is for, and where it fails")->group(card_group);
    command.add_option("--credit", request->card.credit, "Who made and labelled the data")->group(card_group);
    set_example(command, "pandect train --data train.csv --labels labels.tsv --out topics.pandect");
    command.callback([request, &command] {
        request->card.command = recorded_command(command);
        train(*request);
    });
}

}  // namespace pandect::cli
