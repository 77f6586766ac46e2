#include <memory>

#include "base/error.h"
#include "base/input_limits.h"
#include "cli/choice_option.h"
#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"
#include "cli/train_options.h"
#include "cli/training_files.h"
#include "io/file_input.h"
#include "io/file_output.h"
#include "io/model_file.h"
#include "io/neural_files.h"
#include "io/onnx_session.h"
#include "io/training_steps.h"
#include "methods/tree/label_levels.h"
#include "model/exclusion.h"
#include "model/neural/finish_network.h"

namespace pandect::cli {
namespace {

struct NeuralRequest {
    TrainingFiles files;
    std::string label_table;
    const NetworkKind* kind = find_network(transformer_method);
    std::string tokenizer;
    WordReader reader;
    WordLists word_lists;
    FeatureOptions words;
    std::string vector_keys;
    std::optional<std::uint32_t> children;
    std::uint32_t levels = 0;
    Seed seed = 0;
    WindowPlan windows;
    std::string fuse;
    std::string graph;
    std::string checkpoint;
    std::string head;
    Card card;
    unsigned threads = 1;
};

struct Inputs {
    LabelledTexts training;
    LabelledTexts dev;
    bool has_own_dev;
    std::vector<std::string> warnings;
    LabelTable labels;
    NeuralPart network;
    std::optional<Model> sparse;
};

NeuralPart untrained_network(NeuralRequest& request, const LabelledTexts& training) {
    NeuralPart network{request.reader, request.windows, {}, request.checkpoint, request.head};
    network.kind = request.kind;
    if (request.kind->reading == Reading::word_pieces) {
        if (request.tokenizer.empty()) throw CLI::RequiredError("--tokenizer");
        network.tokenizer = read_tokenizer(request.tokenizer);
    } else {
        if (const Reading own = request.kind->reading;
            own == (request.reader.by_sentence ? Reading::words : Reading::sentences)) {
            throw Error("--method " + std::string(request.kind->name) + " reads only " +
                        (own == Reading::words ? "words" : "sentences"));
        }
        auto& reader = std::get<WordReader>(network.tokenizer);
        reader.text = request.words.text;
        reader.learn_words(training.texts, training.copies, request.words.vocabulary, {.threads = request.threads});
        if (reader.words.size() == 0) throw Error("no word is in enough documents; add some, or lower --min-df");
    }
    if (network.has_usable_plan()) return network;
    throw Error(network.word_reader() == nullptr
                    ? "--windows is over the limit of " + std::to_string(limits::windows)
                    : "--words times --sentences is over the limit of " + counted(limits::network_words, "word"));
}

std::vector<Ids> tree_for(const Inputs& in, const NeuralRequest& request) {
    const Workers workers{.threads = request.threads};
    const Schema schema{Vectorizer::fit(in.training.texts, request.words, workers, in.training.copies), in.labels};
    const SparseRows features = schema.vectorizer.transform(in.training.texts, workers);
    const IdLists labels = in.labels.number(in.training.labels);
    return label_levels({schema, features, labels, first_ids(labels.size()), in.training.texts},
                        {request.children.value_or(LevelPlan().children), request.levels}, request.seed, workers);
}

/// Both steps read everything, so that a bad file is found before training and not after it.
Inputs read_inputs(NeuralRequest& request) {
    const TrainingFiles& files = request.files;
    check_output(files, {request.tokenizer, request.graph, request.fuse, request.word_lists.excluded_words});
    std::optional<Model> sparse;
    if (!request.fuse.empty()) {
        if (sparse.emplace(read_model(request.fuse)).neural() != nullptr) {
            throw Error(request.fuse + ": a transformer fuses with a sparse model, and this is a neural network");
        }
        if (files.dev.empty()) throw Error("--fuse needs --dev: documents that neither model has learned from");
    }
    LabelledTexts training = read_labelled(files.data, files.corpus, request.card.data);
    LabelledTexts dev = read_held_out(files.dev, files.corpus, Split::dev, training);
    const Taxonomy scheme = read_scheme(files, training, {&dev});
    std::vector<std::string> warnings = separate_copies(training, dev, {.threads = request.threads});
    const bool has_own_dev = !dev.texts.empty();
    if (sparse && !has_own_dev) throw Error("--fuse needs dev documents that are not copies of training documents");
    if (!has_own_dev) dev = at_place(join(files.data, ", "), [&] { return set_aside_dev(training); });
    LabelTable labels =
        request.label_table.empty()
            ? labels_of(files, training, scheme)
            : at_place(request.label_table, [&] { return LabelTable::load(read_model_bytes(request.label_table)); });
    request.word_lists.apply(request.words);
    at_place(join(files.data, ", "), [&] { check_corpus(training, labels, request.words.vocabulary.excluded); });
    if (sparse && sparse->labels().find(labels.id(0)) == no_id) {
        throw Error(request.fuse + ": lacks the corpus's commonest label, so it files under another scheme");
    }
    NeuralPart network = untrained_network(request, training);
    return {std::move(training), std::move(dev),     has_own_dev,      std::move(warnings),
            std::move(labels),   std::move(network), std::move(sparse)};
}

void prepare(NeuralRequest& request) {
    const Inputs in = read_inputs(request);
    if (const std::string opening = opening_of(request.files.out);
        !opening.empty() && !opening.starts_with(R"({"labels":[{)")) {
        throw Error(request.files.out + ": is not a corpus as numbers, so it will not be replaced");
    }
    WordExtras extras;
    if (const WordReader* reader = in.network.word_reader(); reader != nullptr && !request.vector_keys.empty()) {
        extras.vector_rows = match_vector_keys(request.vector_keys, *reader);
    }
    if (request.children) extras.parents = tree_for(in, request);
    write_whole(request.files.out, bytes_of(tokenised_json(in.training, in.dev, in.labels, in.network, extras)));
}

void pack(NeuralRequest& request) {
    Inputs in = read_inputs(request);
    check_model_output(request.files.out);
    const ExcludedWords& excluded = request.words.vocabulary.excluded;
    in.network.checkpoint = excluded.redacted(in.network.checkpoint);
    TrainedModel trained = at_place(request.graph, [&] {
        in.network.graph = read_model_bytes(request.graph);
        const OnnxSession session(in.network.graph);
        return finish_network(
            std::move(in.network), [&](std::span<const Ids> windows) { return session.run(windows); }, in.training,
            in.dev, std::move(in.labels), in.sparse ? &*in.sparse : nullptr, workers_with_progress(request.threads),
            request.words);
    });
    trained.on_dev = in.has_own_dev;
    trained.warnings = std::move(in.warnings);
    std::ranges::copy(exclude_from_card(request.card, excluded, in.training, {.threads = request.threads}),
                      std::back_inserter(trained.warnings));
    set_card(trained, request.card, in.training);
    const std::string& out = request.files.out;
    write_trained(trained, at_place(out, [&] { return pack_model(serialize(trained.parts)); }), out);
}

void add_word_options(CLI::App& command, NeuralRequest& request) {
    const std::string group = "NETWORKS OF WORDS";
    command.add_flag("--by-sentence", request.reader.by_sentence, "A window is a sentence")->group(group);
    command.add_flag("--mask-digits", request.reader.masks_digits, "Read each digit as D")->group(group);
    add_vocabulary_options(command, request.words.vocabulary);
    request.word_lists.add_options(command);
}

CLI::App& add_step(CLI::App& neural, const std::string& name, const std::string& help, NeuralRequest& request) {
    CLI::App& command = *neural.add_subcommand(name, help);
    add_training_files(command, request.files, "a tenth of --data");
    command.add_option("--tokenizer", request.tokenizer, "A checkpoint's, as recorded")->type_name("FILE");
    command.add_option("--label-table", request.label_table, "A study's labels, in place of --labels")
        ->type_name("FILE");
    std::map<std::string, const NetworkKind*> kinds;
    for (const NetworkKind& kind : network_kinds) kinds.emplace(kind.name, &kind);
    add_choice(command, "--method", request.kind, kinds, "The kind of network [transformer]");
    add_threads_option(command, request.threads);
    add_word_options(command, request);
    command.add_option("--window", request.windows.pieces, "Word pieces or words in a window [128]")
        ->check(whole_number(WindowPlan::least_pieces, limits::window_pieces));
    command.add_option("--windows", request.windows.most, "The most windows read of a text [4]")
        ->check(whole_number(1));
    command.add_option("--fuse", request.fuse, "A sparse model to fit a fusion with")->type_name("MODEL");
    add_corpus_options(command, request.files.corpus);
    request.files.corpus.content = Content::text;
    return command;
}

}  // namespace

void add_neural(CLI::App& app) {
    const auto request = std::make_shared<NeuralRequest>();
    CLI::App& neural = *app.add_subcommand("neural", "The first and last steps of npm run fine-tune");
    neural.require_subcommand(1);
    set_example(neural, "npm run fine-tune -- --data train.csv --dev dev.csv --out topics.pandect");
    CLI::App& check = *neural.add_subcommand("check-output", "Say now if a model could not be written there");
    check.add_option("model", request->files.out)->required()->type_name("MODEL");
    check.callback([request] { check_model_output(request->files.out); });

    CLI::App& first = add_step(neural, "prepare", "Write a corpus as numbers, in JSON", *request);
    first.add_option("--vector-keys", request->vector_keys, "Pretrained vectors' words, one a line")->type_name("FILE");
    first.add_option("--children", request->children, "Also build a label tree, with so many to a node")
        ->check(whole_number(2));
    first.add_option("--levels", request->levels, "Its depth [as few as the labels allow]")->check(whole_number(0));
    first.add_option("--seed", request->seed, "For its clustering [0]");
    first.callback([request] { prepare(*request); });

    CLI::App& command = add_step(neural, "pack", "Make a model of a network trained on that", *request);
    command.add_option("--graph", request->graph, "The network, in ONNX")->required()->type_name("FILE");
    add_card_options(command, request->card);
    command.add_option("--checkpoint", request->checkpoint, "What it was fine-tuned from")->group(card_group);
    command.add_option("--head", request->head, "The kind of its head")->group(card_group);
    command.add_option("--command", request->card.command, "The command that trained it")->group(card_group);
    command.callback([request] { pack(*request); });
}

}  // namespace pandect::cli
