#include <memory>

#include "api/native/fusion_job.h"
#include "api/native/network_job.h"
#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/table_flags.h"
#include "cli/terminal.h"
#include "cli/training_flags.h"

namespace pandect::cli {
namespace {

struct NeuralCommand {
    api::NetworkRequest asked;
    std::string tokenizer;
    std::string vector_keys;
    std::string graph;
};

std::string text_of(const std::string& path) {
    return path.empty() ? "" : at_place(path, [&] { return read_text(path, "", limits::unpacked_file_bytes); });
}

api::NetworkJob start_job(NeuralCommand& command, const api::Caller& caller) {
    command.asked.check(caller);
    const bool is_transformer = command.asked.method == transformer_method;
    if (is_transformer && command.tokenizer.empty()) throw CLI::RequiredError("--tokenizer");
    api::NetworkJob job(command.asked, caller);
    const std::string tokenizer = text_of(command.tokenizer);
    if (is_transformer) at_place(command.tokenizer, [&] { job.use_tokenizer(tokenizer); });
    return job;
}

void write_numbers(NeuralCommand& command) {
    const api::Caller caller = terminal_caller(command.asked.threads);
    api::write_numbers(command.asked.out, start_job(command, caller).numbers(text_of(command.vector_keys), caller));
}

void pack_graph(NeuralCommand& command) {
    const api::Caller caller = terminal_caller(command.asked.threads);
    api::NetworkJob::check_output(command.asked, {command.tokenizer, command.graph});
    const api::NetworkJob job = start_job(command, caller);
    at_place(command.graph, [&] { job.finish(read_model_bytes(command.graph), caller); });
}

CLI::App& add_step(CLI::App& neural, const std::string& name, const std::string& help, NeuralCommand& request) {
    CLI::App& command = *neural.add_subcommand(name, help);
    add_training_files(command, request.asked.files, "a tenth of --data");
    command.add_option("--out", request.asked.out, "The file to write")->required()->type_name("FILE");
    command.add_option("--method", request.asked.method, "The kind of network [transformer]")->type_name("NAME");
    command.add_option("--tokenizer", request.tokenizer, "A checkpoint's, as recorded")->type_name("FILE");
    command.add_option("--fuse", request.asked.fuse, "A sparse model to fit a fusion with")->type_name("MODEL");
    add_threads_option(command, request.asked.threads);
    add_method_flags(command, network_methods(), request.asked.settings);
    add_reading_and_card(command, request.asked.files);
    return command;
}

void add_fusion(CLI::App& neural) {
    const auto job = std::make_shared<api::FusionJob>();
    const auto threads = std::make_shared<unsigned>();
    CLI::App& command = *neural.add_subcommand("fuse", "Fit a transformer's fusion again, without training it");
    command.add_option("--model", job->transformer, "The transformer")->required()->type_name("MODEL");
    command.add_option("--fuse", job->sparse, "The sparse model")->required()->type_name("MODEL");
    command.add_option("--dev", job->dev.data, "Documents that neither has learned from")
        ->required()
        ->type_name("FILE");
    command.add_option("--out", job->out, "The file to write")->required()->type_name("FILE");
    add_threads_option(command, *threads);
    add_reading_flags(command, job->dev.reading);
    command.callback([job, threads] { job->run(terminal_caller(*threads)); });
}

}  // namespace

void add_neural(CLI::App& app) {
    const auto request = std::make_shared<NeuralCommand>();
    CLI::App& neural =
        *app.add_subcommand("neural", "Single steps of fine-tune, for a trainer of your own or a new fusion");
    neural.require_subcommand(1);
    set_example(neural, "pandect neural prepare --method cnn --data train.csv --dev dev.csv --out numbers.json");

    CLI::App& first = add_step(neural, "prepare", "Write a corpus as numbers, in JSON", *request);
    first.add_option("--vector-keys", request->vector_keys, "Pretrained vectors' words, one a line")->type_name("FILE");
    first.callback([request] { write_numbers(*request); });

    CLI::App& last = add_step(neural, "pack", "Make a model of a network trained on that", *request);
    last.add_option("--graph", request->graph, "The network, in ONNX")->required()->type_name("FILE");
    last.callback([request] { pack_graph(*request); });
    add_fusion(neural);
}

}  // namespace pandect::cli
