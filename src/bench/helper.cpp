// What scripts/bench/race.py and scale.py need of the core.
#include <iostream>

#include "base/error.h"
#include "base/strings.h"
#include "bench/contestant.h"
#include "bench/made_up.h"
#include "methods/registry.h"

namespace pandect::bench {
namespace {

constexpr const char* usage =
    "usage: bench_helper export TRAIN TEST FEATURES THREADS | (train | score) FEATURES FOLDER THREADS METHOD [TREES] | "
    "make-up DOCUMENTS LABELS WORDS SEED";

unsigned number(const std::string& text) { return static_cast<unsigned>(std::stoul(text)); }

/// Made-up words and labels need no escaping.
void print_json_lines(const LabelledTexts& corpus) {
    for (std::size_t row = 0; row < corpus.texts.size(); ++row) {
        std::cout << R"({"text": ")" << corpus.texts[row] << R"(", "labels": [")" << join(corpus.labels[row], R"(", ")")
                  << "\"]}\n";
    }
    if (!std::cout.flush()) throw Error("the corpus could not be written");
}

void run(const std::vector<std::string>& words) {
    if (words.size() < 5) throw Error(usage);
    const std::string& command = words[0];
    if (command == "export") {
        export_features(words[1], words[2], words[3], {.threads = number(words[4])});
    } else if (command == "train") {
        Settings settings;
        if (words.size() > 5) settings["trees"] = words[5];
        Contestant{find_method(words[4]), words[1], words[2]}.train(settings, {.threads = number(words[3])});
    } else if (command == "score" && words[4] == "auto") {
        score_model(words[1], words[2]);
    } else if (command == "score") {
        Contestant{find_method(words[4]), words[1], words[2]}.score();
    } else if (command == "make-up") {
        // Seed 0 makes the training documents, and any other makes held-out ones.
        const Seed seed = number(words[4]);
        print_json_lines(make_up({.documents = number(words[1]),
                                  .labels = number(words[2]),
                                  .words = number(words[3]),
                                  .every_label = seed == 0,
                                  .seed = seed}));
    } else {
        throw Error(usage);
    }
}

}  // namespace
}  // namespace pandect::bench

int main(int count, char** arguments) {
    try {
        pandect::bench::run({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
