#include <memory>

#include "api/foreign_examples.h"
#include "api/native/network_job.h"
#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/table_flags.h"
#include "cli/terminal.h"
#include "cli/training_flags.h"

namespace pandect::cli {
namespace {

struct TrainCommand {
    api::NetworkRequest asked;  ///< A sparse method needs only a part of it.
    std::string max_size;
    std::string python;
    std::string device = "cpu";
};

void train_sparse(TrainCommand& command) {
    api::NetworkRequest& asked = command.asked;
    if (!asked.fuse.empty()) throw Misuse("--fuse is only for a transformer");
    if (asked.only_prepares) throw Misuse("--prepare is only for a transformer");
    const api::Caller caller = terminal_caller(asked.threads);
    api::TrainingRequest request{asked.method, asked.settings, api::size_budget(command.max_size)};
    request.check(caller);
    if (command.device == "cuda") request.trainer = api::Gpu::open().trainer;
    if (request.method == "auto") request.vectors = api::shipped_vectors();
    asked.files.may_learn_passages = request.method == "auto" || request.method == "svm";
    asked.files.check_output(asked.out);
    api::Examples examples = asked.files.read(caller);
    if (request.vectors) api::suggest_lexicon(examples, *request.vectors, caller);
    api::save(api::train(std::move(examples), request, caller), asked.out, caller, request.budget);
}

void train_network(TrainCommand& command) {
    const api::TrainingFiles& files = command.asked.files;
    if (files.data.empty()) throw Misuse("a network needs labelled documents; give them with --data");
    if (!files.from.empty() || !files.unlabelled.empty() || files.several)
        throw Misuse("--from, --unlabelled and --several are not for a network");
    if (!files.lexicon.empty()) throw Misuse("a network learns its texts as they are; give --lexicon to predict");
    if (command.device != "cpu")
        throw Misuse("--device is not for a network, which takes a GPU wherever PyTorch finds one");
    if (!command.max_size.empty()) throw Error("--max-size is not for a network; lower --max-terms");
    command.asked.check(terminal_caller());
    api::NetworkJob::check_output(command.asked);
    const NetworkTrainer trainer(command.python);
    at_place(command.asked.method, [&] { trainer.check(); });
    trainer.take_over(command.asked.words());
}

void add_training(CLI::App& command, std::span<const api::MethodInfo> methods, const std::string& without_dev,
                  const std::shared_ptr<TrainCommand>& request) {
    api::NetworkRequest& asked = request->asked;
    add_training_files(command, asked.files, without_dev);
    command.add_option("--out", asked.out, "The file to write")->required()->type_name("MODEL");
    add_threads_option(command, asked.threads);
    std::string help;
    for (const api::MethodInfo& method : methods)
        help.append(method.name).append(": ").append(method.summary).append("\n");
    command.add_option("--method", asked.method, help + "[" + std::string(methods[0].name) + "]")->type_name("NAME");
    command.add_option("--fuse", asked.fuse, "For a transformer: a sparse model to fit a fusion with, on --dev")
        ->type_name("MODEL");
    add_method_flags(command, methods, asked.settings);
    command.add_option("--work", asked.work, "Where the run is kept [MODEL.work]")
        ->type_name("FOLDER")
        ->group(run_group);
    command.add_flag("--restart", asked.restart, "Replace the run that is kept")->group(run_group);
    command.add_flag("--restart-if-changed", asked.restart_if_changed, "Only if it had other data or options")
        ->group(run_group);
    command
        .add_flag("--prepare", asked.only_prepares,
                  "Only fill that folder, for a machine with no network to train from")
        ->group(run_group);
    add_python_option(command, request->python);
    add_reading_and_card(command, asked.files);
}

}  // namespace

void add_train(CLI::App& app) {
    const auto request = std::make_shared<TrainCommand>(TrainCommand{{.method = "auto"}});
    CLI::App& command = *app.add_subcommand("train", "Learn a model from labels' names, from documents, or from both");
    add_training(command, api::methods(), "parts of --data, held out in turn", request);
    api::TrainingFiles& files = request->asked.files;
    command.get_option("--data")->required(false);
    command
        .add_option("--unlabelled", files.unlabelled,
                    "Documents like those to be classified: files, folders or corpora")
        ->type_name("FILE");
    command.add_flag("--several", files.several, "A document may have several labels, even if no example has");
    command.add_option("--from", files.from, "Improve this model, without its training data")->type_name("MODEL");
    add_lexicon_option(command, files.lexicon);
    command.add_option("--max-size", request->max_size, "The best model that fits, such as 5MB or 300kB")
        ->type_name("SIZE");
    command.add_option("--device", request->device, "cuda trains svm, and the first stage of auto, on a GPU [cpu]")
        ->check(CLI::IsMember({"cpu", "cuda"}));
    set_example(command, "pandect train --labels categories.txt --unlabelled data-room --out topics.pandect");
    command.callback([request, &command] {
        request->asked.files.card.command = recorded_command(command);
        api::method_called(request->asked.method).is_network ? train_network(*request) : train_sparse(*request);
    });
}

void add_fine_tune(CLI::App& app) {
    const auto request = std::make_shared<TrainCommand>();
    CLI::App& command = *app.add_subcommand("fine-tune", "Train a neural network with PyTorch; run it again to resume");
    add_training(command, network_methods(), "a tenth of --data", request);
    set_example(command, "pandect fine-tune --data train.csv --dev dev.csv --minutes 30 --out topics.pandect");
    command.callback([request, &command] {
        request->asked.files.card.command = recorded_command(command);
        train_network(*request);
    });
}

}  // namespace pandect::cli
