#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "api/training.h"
#include "methods/registry.h"

namespace pandect {

using Strings = std::vector<std::string>;

/// Whether `action` throws an Error whose message holds `words`.
template <typename Action>
testing::AssertionResult refuses(Action&& action, std::string_view words) {
    try {
        action();
    } catch (const Error& error) {
        if (std::string_view(error.what()).find(words) != std::string_view::npos) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "the message is: " << error.what();
    }
    return testing::AssertionFailure() << "nothing was refused";
}

/// Three made-up words that only the documents of this topic use.
inline std::string topic_words(std::size_t topic) {
    const std::string number = std::to_string(topic);
    return "duty" + number + " permit" + number + " levy" + number;
}

inline std::string topic_label(std::size_t topic) { return "topic-" + std::to_string(topic); }

/// Made-up documents that take the topics in turn. With `mixed`, every third one has a second topic.
inline LabelledTexts made_up_corpus(std::size_t documents, std::size_t topics, bool mixed) {
    const Strings filler{"whereas", "member", "state", "shall", "article", "annex", "regulation", "council"};
    Random random(1);
    LabelledTexts corpus;
    for (std::size_t document = 0; document < documents; ++document) {
        std::string text = topic_words(document % topics);
        LabelNames labels{topic_label(document % topics)};
        if (mixed && random.below(3) == 0) {
            const std::size_t second = random.below(topics);
            text += " " + topic_words(second);
            labels.push_back(topic_label(second));
        }
        for (int word = 0; word < 4; ++word) text += " " + filler[random.below(filler.size())];
        corpus.texts.push_back(text);
        corpus.labels.push_back(labels);
    }
    return corpus;
}

/// Words drawn by lot from those that begin with `stem`.
inline std::string random_words(Random& random, std::size_t count, std::string_view stem = "word",
                                std::size_t choices = 300) {
    std::string text;
    for (; count > 0; --count) text.append(stem).append(std::to_string(random.below(choices))).append(" ");
    return text;
}

inline bool mentions(const Strings& notes, std::string_view words) {
    return std::ranges::any_of(notes, [&](const std::string& note) { return note.find(words) != std::string::npos; });
}

/// Leaves are small, so that even a few labels make a tree of several levels. So is the network, to be quick.
inline TrainingOptions small_options(std::string_view method) {
    TrainingOptions options{
        .method = std::string(method),
        .settings = {{"leaf-labels", "4"}, {"layers", "2"}, {"units", "24"}, {"epochs", "40"}, {"rate", "0.03"}}};
    if (method == "random-forest") options.settings["trees"] = "12";
    return options;
}

inline bool is_single_label_only(std::string_view method) { return method == "naive-bayes" || method == "kernel-svm"; }

inline Strings method_names(const std::function<bool(std::string_view)>& left_out = nullptr) {
    Strings names;
    for (const Method& method : all_methods()) {
        if (!left_out || !left_out(method.name)) names.emplace_back(method.name);
    }
    return names;
}

/// GoogleTest allows no hyphen.
inline std::string test_name(const testing::TestParamInfo<std::string>& method) {
    std::string name = method.param;
    std::ranges::replace(name, '-', '_');
    return name;
}

inline api::Examples prepared(LabelledTexts corpus, const ExcludedWords& excluded = {}) {
    api::Examples examples{.training = std::move(corpus), .excluded = excluded};
    examples.prepare({});
    return examples;
}

inline ModelParts train_parts(LabelledTexts corpus, const TrainingOptions& options, unsigned threads = 1) {
    const api::Examples examples = prepared(std::move(corpus), options.features.vocabulary.excluded);
    return train_model(examples.training, {}, *examples.labels, options, {.threads = threads}).parts;
}

inline Model train(const LabelledTexts& corpus, const TrainingOptions& options) {
    return Model(serialize(train_parts(corpus, options)));
}

/// The ids that the model files the text under, best first.
inline Strings assigned_to(const Model& model, Input text) {
    Strings ids;
    for (const RankedLabel& label : model.classify(text, {0}).labels) {
        if (label.assigned) ids.emplace_back(model.labels().id(label.label));
    }
    return ids;
}

/// Has each feature with probability `density`, with a value from 0 to 1.
inline SparseVector random_vector(Random& random, Id features, float density) {
    SparseVector vector;
    for (Id feature = 0; feature < features; ++feature) {
        if (random.unit() < density) vector.push_back({feature, random.unit()});
    }
    return vector;
}

}  // namespace pandect
