#include "api/native/network_job.h"

#include "api/native/model_files.h"
#include "api/native/network_numbers.h"
#include "backends/onnx/onnx_session.h"
#include "base/json.h"
#include "files/file_output.h"
#include "methods/tree/label_levels.h"
#include "model/neural/finish_network.h"

namespace pandect::api {
namespace {

NetworkOptions checked_options(NetworkRequest& request, const Caller& caller) {
    request.check(caller);
    return NetworkOptions::of(request.method, request.settings);
}

/// A card names files without their folders.
std::string without_folder(const std::string& source) {
    std::error_code missing;
    const std::filesystem::path file = std::filesystem::canonical(source, missing);
    return missing ? source : file.filename().string();
}

}  // namespace

NetworkJob::NetworkJob(NetworkRequest request, const Caller& caller)
    : request_(std::move(request)), options_(checked_options(request_, caller)), words_(options_.words.words()) {
    if (!request_.fuse.empty()) sparse_.emplace(ModelFile::read(request_.fuse).open());
    examples_ = request_.files.read(caller);
    if (!examples_.training.features.empty())
        throw Error(examples_.name + ": a network reads text, not numbered features");
    if (const std::string& table = request_.label_table; !table.empty()) {
        examples_.labels = at_place(table, [&] { return LabelTable::load(read_model_bytes(table)); });
    }
    examples_.prepare(caller, [&] {
        has_own_dev_ = examples_.dev.size() > 0;
        if (has_own_dev_) return;
        if (sparse_)
            throw Error(option_name("fuse") + " needs dev documents that are not copies of training documents");
        examples_.dev = set_aside_dev(examples_.training);
    });
    if (sparse_) at_place(request_.fuse, [&] { check_partner(*sparse_, *examples_.labels); });

    words_.vocabulary.excluded = examples_.excluded;
    network_.kind = options_.kind;
    const bool is_transformer = options_.is_transformer();
    network_.checkpoint = examples_.excluded.redacted(
        without_folder(is_transformer ? options_.transformer.checkpoint : options_.words.vectors));
    if (is_transformer) {
        network_.windows = {options_.transformer.window, options_.transformer.windows};
        network_.head = options_.transformer.values().at("head");
    } else {
        learn_words(caller.workers);
    }
}

void NetworkJob::learn_words(const Workers& workers) {
    const WordNetworkOptions& asked = options_.words;
    network_.windows = {asked.most_words, asked.by_sentence ? asked.sentences : 1};
    auto& reader =
        network_.tokenizer.emplace<WordReader>(WordReader{words_.text, asked.mask_digits, asked.by_sentence});
    reader.learn_words(examples_.training.texts, examples_.training.copies, words_.vocabulary, workers);
    if (reader.words.size() == 0)
        throw Error("no word is in enough documents; add some, or lower " + option_name("min-df"));
    if (network_.has_usable_plan()) return;
    throw Error(option_name("words") + " times " + option_name("sentences") + " is over the limit of " +
                counted(limits::network_words, "word"));
}

std::string NetworkJob::options_json() const {
    Json values{{"method", request_.method}};
    for (const OptionSet* part : options_.parts()) {
        for (const Option& option : part->table()) {
            const std::string& value = part->values().at(option.name);
            Json& own = values[option.name] = value;
            if (option.kind == Option::Kind::flag) own = value == "true";
            if (option.kind == Option::Kind::whole) own = *parse_whole(value);
            if (option.kind == Option::Kind::number) own = *parse_decimal(value);
        }
    }
    Json names = Json::array();
    for (const Option& option : options_.table()) names.push_back(option.name);
    return dump({{"values", values}, {"own", names}});
}

void NetworkJob::use_tokenizer(std::string_view json) { network_.tokenizer = parse_tokenizer(json); }

std::vector<Ids> NetworkJob::label_tree(const Workers& workers) const {
    const LabelledTexts& training = examples_.training;
    const Schema schema{Vectorizer::fit(training.texts, words_, workers, training.copies), *examples_.labels};
    const SparseRows features = schema.vectorizer.transform(training.texts, workers);
    const IdLists labels = schema.labels.number(training.labels);
    return label_levels({schema, features, labels, first_ids(labels.size()), training.texts},
                        {options_.levels.children, options_.levels.levels}, options_.training.seed, workers);
}

std::string NetworkJob::numbers(std::string_view vector_keys, const Caller& caller) const {
    WordExtras extras;
    if (const WordReader* reader = network_.word_reader(); reader != nullptr && !vector_keys.empty()) {
        extras.vector_rows = match_vector_keys(vector_keys, *reader);
    }
    if (options_.kind->has_levels) extras.parents = label_tree(caller.workers);
    return tokenised_json(examples_.training, examples_.dev, *examples_.labels, network_, extras);
}

void NetworkJob::finish(Bytes graph, const Caller& caller) const {
    NeuralPart network = network_;
    network.graph = std::move(graph);
    const RunWindows run = open_in_onnx_runtime(network.graph);
    TrainedModel model = finish_network(std::move(network), run, examples_.training, examples_.dev, *examples_.labels,
                                        sparse_ ? &*sparse_ : nullptr, caller.workers, words_);
    model.on_dev = has_own_dev_;
    save({std::move(model), examples_}, request_.out, caller);
}

void NetworkJob::check_output(const NetworkRequest& request, std::vector<std::string> other_inputs) {
    other_inputs.push_back(request.fuse);
    if (request.settings.contains("vectors")) other_inputs.push_back(request.settings.at("vectors"));
    request.files.check_output(request.out, other_inputs);
}

void write_numbers(const std::string& path, std::string_view json) {
    if (const std::string opening = opening_of(path); !opening.empty() && !opening.starts_with(R"({"labels":[{)")) {
        throw Error(path + ": is not a corpus as numbers, so it will not be replaced");
    }
    write_whole(path, bytes_of(json));
}

}  // namespace pandect::api
