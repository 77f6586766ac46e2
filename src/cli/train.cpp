#include <memory>

#include "base/error.h"
#include "base/strings.h"
#include "cli/commands.h"
#include "cli/network_options.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"
#include "cli/train_options.h"
#include "cli/training_files.h"
#include "io/model_file.h"
#include "io/training_steps.h"
#include "model/exclusion.h"

namespace pandect::cli {
namespace {

struct TrainRequest {
    TrainingFiles files;
    WordLists words;
    TrainingOptions training;
    Card card;
    std::optional<std::size_t> max_size;
    NetworkTrainer trainer;
    unsigned threads = 1;
};

SizeBudget budget_of(std::size_t max_size, const Card& card) {
    std::size_t card_size = card.title.size() + card.notes.size() + card.credit.size() + card.command.size();
    for (const DataSource& source : card.data) card_size += source.name.size() + sizeof source;
    return {max_size - std::min(card_size, max_size), [](ByteView content) { return pack_model(content).size(); }};
}

void train(TrainRequest& request) {
    check_output(request.files, {request.words.excluded_words});
    check_model_output(request.files.out);
    request.words.apply(request.training.features);
    LabelledTexts training = read_labelled(request.files.data, request.files.corpus, request.card.data);
    LabelledTexts dev = read_held_out(request.files.dev, request.files.corpus, Split::dev, training);
    const Taxonomy scheme = read_scheme(request.files, training, {&dev});
    LabelTable labels = labels_of(request.files, training, scheme);
    warn_of_look_alike_labels(labels, warn);
    const Workers workers = workers_with_progress(request.threads);
    const std::vector<std::string> exclusion_warnings =
        exclude_from_card(request.card, request.training.features.vocabulary.excluded, training, workers);

    if (request.max_size) request.training.budget = budget_of(*request.max_size, request.card);
    TrainedModel trained = at_place(join(request.files.data, ", "), [&] {
        return train_model(training, std::move(dev), std::move(labels), request.training, workers);
    });
    std::ranges::copy(exclusion_warnings, std::back_inserter(trained.warnings));
    set_card(trained, request.card, training);

    const Bytes file = at_place(request.files.out, [&] { return pack_model(serialize(trained.parts)); });
    if (request.max_size && file.size() > *request.max_size) {
        throw Error(request.files.out + ": the model needs " + file_size_text(file.size()) + "; raise --max-size");
    }
    write_trained(trained, file, request.files.out);
}

}  // namespace

void add_train(CLI::App& app) {
    const auto request = std::make_shared<TrainRequest>();
    CLI::App& command = *app.add_subcommand("train", "Learn a model from labelled documents");
    add_training_files(command, request->files, "parts of --data, held out in turn");
    command.add_option("--max-size", request->max_size, "The best model that fits, such as 5MB or 300kB")
        ->transform(byte_size())
        ->type_name("SIZE");
    add_threads_option(command, request->threads);
    add_method_choice(command, request->training);
    add_training_options(command, request->training, true);
    request->words.add_options(command);
    add_network_options(command, request->trainer);
    add_single_network_options(command);
    add_corpus_options(command, request->files.corpus);
    add_card_options(command, request->card);
    set_example(command, "pandect train --data train.csv --labels labels.tsv --out topics.pandect");
    command.callback([request, &command] {
        const std::string& method = request->training.method;
        if (find_network(method) != nullptr) train_network(command, method, request->trainer);
        request->card.command = recorded_command(command, network_flags(command));
        train(*request);
    });
}

}  // namespace pandect::cli
