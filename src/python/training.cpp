#include "api/native/model_files.h"
#include "api/native/network_job.h"
#include "python/documents.h"

namespace pandect::python {
namespace {

/// `about` also has the size budget, and "several".
nb::tuple train_on(const Documents& documents, std::vector<LabelNames> labels, const Documents& unlabelled,
                   const nb::bytes& parent, const nb::bytes& lexicon_file, std::string method, Settings settings,
                   const Topics& topics, Settings about, unsigned threads, const nb::callable& listener) {
    std::shared_ptr<const Parent> earlier = parent_of(parent);
    std::optional<Lexicon> lexicon = lexicon_of(lexicon_file);
    Bytes file;
    std::string report;
    run_released(threads, listener, [&](const api::Caller& caller) {
        api::TrainingRequest request{std::move(method), std::move(settings), api::size_budget(about["max-size"])};
        request.check(caller);
        if (request.method == "auto") request.vectors = api::shipped_vectors();
        auto examples = api::Examples::of(documents.with_labels(std::move(labels)), scheme_of(topics), caller);
        examples.unlabelled.assign(unlabelled.texts.begin(), unlabelled.texts.end());
        examples.several = about["several"] == "true";
        examples.parent = std::move(earlier);
        examples.lexicon = std::move(lexicon);
        describe(examples, about);
        const api::Trained trained = api::train(std::move(examples), request, caller);
        file = api::pack(trained, request.budget);
        report = trained.report_json({});
    });
    return nb::make_tuple(to_bytes(file), report);
}

std::vector<std::string> words_in(const std::vector<nb::bytes>& request) {
    std::vector<std::string> words;
    words.reserve(request.size());
    for (const nb::bytes& word : request) words.emplace_back(chars_of(view_of(word)));
    return words;
}

void start_job(api::NetworkJob* job, const std::vector<nb::bytes>& words, const nb::callable& listener) {
    auto request = api::NetworkRequest::of(words_in(words));
    api::NetworkJob::check_output(request);
    run_released(request.threads, listener,
                 [&](const api::Caller& caller) { new (job) api::NetworkJob(std::move(request), caller); });
}

nb::bytes numbers_of(const api::NetworkJob& job, std::string_view vector_keys) {
    std::string json;
    run_released(job.request().threads, {},
                 [&](const api::Caller& caller) { json = job.numbers(vector_keys, caller); });
    return to_bytes(bytes_of(json));
}

void finish_job(const api::NetworkJob& job, const nb::bytes& graph, const nb::callable& listener) {
    const ByteView bytes = view_of(graph);
    run_released(job.request().threads, listener,
                 [&](const api::Caller& caller) { job.finish({bytes.begin(), bytes.end()}, caller); });
}

}  // namespace

Taxonomy scheme_of(const Topics& topics) {
    constexpr std::size_t fields = 5;
    Taxonomy scheme;
    for (const std::vector<std::string>& topic : topics) {
        Concept& entry = scheme.concepts.emplace_back(
            Concept{topic.at(0), topic.at(1), topic.at(2), {}, {}, topic.at(3), topic.at(4)});
        for (const std::string& synonym : std::span(topic).subspan(fields)) entry.synonyms.push_back({"", synonym});
    }
    return scheme;
}

std::shared_ptr<const Parent> parent_of(const nb::bytes& file) {
    return file.size() == 0 ? nullptr : std::make_shared<Parent>(unpack_model(view_of(file)));
}

std::optional<Lexicon> lexicon_of(const nb::bytes& file) {
    if (file.size() == 0) return std::nullopt;
    return at_place(option_name("lexicon"), [&] { return unpack_lexicon(view_of(file)); });
}

void describe(api::Examples& examples, Settings& about) {
    examples.card = {about["title"], about["notes"], about["credit"], about["command"]};
    examples.card.scheme_id = about["scheme-id"];
    examples.excluded = ExcludedWords(about["exclude-words"]);
}

void bind_training(nb::module_& module) {
    using api::NetworkJob;
    module.def("methods", api::methods_json);
    module.def("train", train_on);
    nb::class_<NetworkJob>(module, "NetworkJob")
        .def("__init__", start_job)
        .def("options", &NetworkJob::options_json)
        .def("use_tokenizer", &NetworkJob::use_tokenizer)
        .def("numbers", numbers_of)
        .def("finish", finish_job)
        .def_prop_ro("work", [](const NetworkJob& job) { return to_bytes(bytes_of(job.request().work)); })
        .def_prop_ro("threads", [](const NetworkJob& job) { return job.request().threads; })
        .def_prop_ro("only_prepares", [](const NetworkJob& job) { return job.request().only_prepares; })
        .def_prop_ro("restart", [](const NetworkJob& job) { return job.request().restart; })
        .def_prop_ro("restart_if_changed", [](const NetworkJob& job) { return job.request().restart_if_changed; });
}

}  // namespace pandect::python
