#include "api/native/network_request.h"

#include "api/methods.h"
#include "formats/reading_choices.h"
#include "model/neural/network_options.h"

namespace pandect::api {
namespace {

/// Calls `visit(name, field)` for each field but the settings.
template <typename Request, typename Visit>
void for_each_field(Request& request, Visit&& visit) {
    visit("data", request.files.data);
    visit("dev", request.files.dev);
    visit("labels", request.files.labels);
    visit("label-languages", request.files.label_languages);
    visit("exclude-words", request.files.excluded_words);
    visit("title", request.files.card.title);
    visit("notes", request.files.card.notes);
    visit("credit", request.files.card.credit);
    visit("scheme-id", request.files.card.scheme_id);
    visit("command", request.files.card.command);
    visit("method", request.method);
    visit("fuse", request.fuse);
    visit("label-table", request.label_table);
    visit("out", request.out);
    visit("work", request.work);
    visit("outcome", request.outcome);
    visit("restart", request.restart);
    visit("restart-if-changed", request.restart_if_changed);
    visit("prepare", request.only_prepares);
    visit("threads", request.threads);
}

using Texts = std::vector<std::string>;

Texts texts_of(const Texts& field) { return field; }
Texts texts_of(const std::string& field) { return {field}; }
Texts texts_of(bool field) { return {field ? "true" : "false"}; }
Texts texts_of(unsigned field) { return {std::to_string(field)}; }

void assign(Texts& field, const std::string& value) { field.push_back(value); }
void assign(std::string& field, const std::string& value) { field = value; }
void assign(bool& field, const std::string& value) { field = value == "true"; }
void assign(unsigned& field, const std::string& value) {
    field = std::stoul(Option{"threads", Option::Kind::whole, {}, {}, {1, most_threads}}.checked(value));
}

}  // namespace

void NetworkRequest::check(const Caller& caller) {
    check_settings(settings);
    if (method.empty()) {
        const Settings recipe(settings.lower_bound("recipe"), settings.upper_bound("recipe"));
        method = NetworkOptions::of({}, recipe).kind->name;
    }
    const MethodInfo& known = method_called(method);
    method = known.name;
    settings = checked_settings(known, settings, caller);
    const NetworkOptions options = NetworkOptions::of(method, settings);
    if (options.is_transformer()) {
        if (options.transformer.checkpoint.empty()) {
            throw Misuse("name the pretrained model's folder with " + option_name("checkpoint"));
        }
        if (!files.excluded_words.empty()) {
            throw Misuse(option_name("exclude-words") +
                         " is not for a transformer, whose weights may retain any word that it reads");
        }
    } else {
        if (!fuse.empty()) throw Misuse(option_name("fuse") + " is only for a transformer");
        if (only_prepares) throw Misuse(option_name("prepare") + " is only for a transformer");
        const Reading own = options.kind->reading;
        if (own == (options.words.by_sentence ? Reading::words : Reading::sentences)) {
            throw Error(option_name("method") + " " + method + " reads only " +
                        (own == Reading::words ? "words" : "sentences"));
        }
    }
    if (!fuse.empty() && files.dev.empty()) {
        throw Error(option_name("fuse") + " needs " + option_name("dev") +
                    ": documents that neither model has learned from");
    }
    if (work.empty()) work = out + ".work";
}

std::vector<std::string> NetworkRequest::words() const {
    Texts all;
    for_each_field(*this, [&](const std::string& name, const auto& field) {
        for (const std::string& value : texts_of(field)) all.push_back(join({name, value}, "="));
    });
    for (const Settings* own : {&files.reading, &settings}) {
        for (const auto& [name, value] : *own) all.push_back(join({name, value}, "="));
    }
    return all;
}

NetworkRequest NetworkRequest::of(const std::vector<std::string>& words) {
    NetworkRequest request{.threads = usual_threads()};
    const OptionTable of_reading = ReadingChoices().table();
    for (const std::string& word : words) {
        const std::string name = word.substr(0, word.find('='));
        const std::string value = word.substr(std::min(name.size() + 1, word.size()));
        bool is_field = false;
        for_each_field(request, [&](std::string_view own, auto& field) {
            if (own != name) return;
            assign(field, value);
            is_field = true;
        });
        if (!is_field)
            (find_option(of_reading, name) != nullptr ? request.files.reading : request.settings)[name] = value;
    }
    return request;
}

}  // namespace pandect::api
