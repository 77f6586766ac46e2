#include <emscripten/em_macros.h>

#include <string>
#include <utility>

#include "api/learner.h"
#include "wasm/model_file.h"
#include "wasm/worker_team.h"

namespace {

using namespace pandect;
using emscripten::val;

LabelNames strings_of(const val& list) { return emscripten::vecFromJSArray<std::string>(list); }

/// What `pandect_run_task` does next. A call through embind has JavaScript in its stack, and so could not be suspended.
std::function<void()> task;

/// With the team that `link` leads, unless that is undefined.
template <typename Work>
void plan(const val& link, const val& on_progress, Work work) {
    task = [=] {
        WorkerTeam team(link, 0);
        api::Caller caller = caller_of(on_progress);
        if (!link.isUndefined()) caller.workers.team = &team;
        work(caller);
    };
}

void plan_help(std::string order, unsigned place, const val& link) {
    task = [order = std::move(order), place, link] {
        WorkerTeam team(link, place);
        api::carry_out(bytes_of(order), team);
    };
}

/// Gathers what JavaScript gives in parts, for one training or for a learner.
class Training {
public:
    void add_document(std::string text, const val& labels) {
        documents_.push_back({.text = std::move(text), .labels = strings_of(labels)});
    }

    void add_unlabelled(std::string text) {
        check_document_size(text.size());
        if (!trim(text).empty()) unlabelled_.push_back(std::move(text));
    }

    void add_topic(std::string id, std::string name, std::string parent, std::string description, std::string uri,
                   const val& synonyms) {
        Concept& topic =
            start_.scheme.concepts.emplace_back(Concept{std::move(id), std::move(name), std::move(parent)});
        topic.description = std::move(description);
        topic.uri = std::move(uri);
        for (std::string& synonym : strings_of(synonyms)) topic.synonyms.push_back({"", std::move(synonym)});
    }

    void allow_several(bool several) { start_.several = several; }
    void use_vectors(const Buffer& file) { start_.vectors = std::make_shared<WordVectors>(file.bytes()); }
    void use_lexicon(const Buffer& content) { start_.lexicon = lexicon_in(content.bytes()); }
    void start_from(const Buffer& content) {
        start_.parent = std::make_shared<Parent>(Bytes(content.bytes().begin(), content.bytes().end()));
    }

    api::Learner* start_learner() { return &learner_.emplace(start_); }

    /// Of the learner, if there is one.
    void plan_run(const std::string& method, const val& options, const std::string& title, const std::string& scheme_id,
                  const std::string& excluded_words, const val& link, const val& on_progress) {
        plan(link, on_progress, [=, this](api::Caller& caller) {
            std::vector<std::string> warnings;
            caller.warn = [&](std::string warning) { warnings.push_back(std::move(warning)); };
            api::Examples examples = learner_ ? learner_->examples() : given_examples(caller);
            examples.card.title = title;
            examples.card.scheme_id = scheme_id;
            examples.excluded = ExcludedWords(excluded_words);
            const api::Trained trained =
                api::train(std::move(examples), {method, settings_of(options), {}, start_.vectors}, caller);
            content_ = trained.content();
            report_ = trained.report_json(warnings);
        });
    }

    std::string report() const { return report_; }

    std::string groups(Id count) const { return api::groups_json(unlabelled_, count, {}); }

    val unpacked() const { return view_of(content_); }

    val seal(const Buffer& gzip) {
        file_ = seal_envelope(gzip.bytes(), content_.size());
        return view_of(file_);
    }

private:
    api::Examples given_examples(const api::Caller& caller) {
        auto examples = api::Examples::of(std::move(documents_), start_.scheme, caller);
        examples.unlabelled = std::move(unlabelled_);
        examples.several = start_.several;
        examples.parent = start_.parent;
        examples.lexicon = start_.lexicon;
        return examples;
    }

    std::vector<CorpusRow> documents_;
    std::vector<std::string> unlabelled_;
    api::Learner::Start start_;
    std::optional<api::Learner> learner_;
    std::string report_;
    Bytes content_;
    Bytes file_;
};

void teach(api::Learner& learner, const std::string& key, const val& labels) { learner.teach(key, strings_of(labels)); }

void plan_catch_up(api::Learner& learner, const val& link, const val& on_progress) {
    plan(link, on_progress, [&learner](const api::Caller& caller) { learner.catch_up(caller); });
}

std::string sort_pile(api::Learner& learner, const Query& query) { return learner.sort_json(query, {}); }

val propose(api::Learner& learner, std::size_t count) { return val::array(learner.propose(count, {})); }

std::string classify(api::Learner& learner, const std::string& text, const Query& query, const std::string& language) {
    return learner.classify_json(text, query, {language, OffsetUnit::utf16}, {});
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void pandect_run_task() { std::exchange(task, {})(); }

EMSCRIPTEN_BINDINGS(trainer) {
    Buffer::bind();
    bind_query();
    emscripten::function("unpackedSize", &unpacked_size);
    emscripten::function("planHelp", &plan_help);
    emscripten::function("methods", &api::methods_json);
    emscripten::constant("modelByteLimit", limits::unpacked_model_bytes);
    emscripten::value_object<ShareRight>("ShareRight")
        .field("estimate", &ShareRight::estimate)
        .field("low", &ShareRight::low)
        .field("high", &ShareRight::high);
    emscripten::function("shareRight", &share_right);
    emscripten::class_<api::Learner>("Learner")
        .function("add", &api::Learner::add)
        .function("remove", &api::Learner::remove)
        .function("teach", &teach)
        .function("forget", &api::Learner::forget)
        .function("planCatchUp", &plan_catch_up)
        .function("sort", &sort_pile)
        .function("propose", &propose)
        .function("classify", &classify);
    emscripten::class_<Training>("Training")
        .constructor<>()
        .function("addDocument", &Training::add_document)
        .function("addUnlabelled", &Training::add_unlabelled)
        .function("addTopic", &Training::add_topic)
        .function("allowSeveral", &Training::allow_several)
        .function("useVectors", &Training::use_vectors)
        .function("useLexicon", &Training::use_lexicon)
        .function("startFrom", &Training::start_from)
        .function("startLearner", &Training::start_learner, emscripten::return_value_policy::reference())
        .function("planRun", &Training::plan_run)
        .function("report", &Training::report)
        .function("groups", &Training::groups)
        .function("unpacked", &Training::unpacked)
        .function("seal", &Training::seal);
}
