#pragma once

#include "features/feature_choices.h"
#include "model/neural/network_kinds.h"
#include "model/neural/windows.h"

/// The options of the networks. The core reads a few, and pandect.neural the others.
namespace pandect {

/// The defaults are a transformer's. They learn fastest from a small encoder on a CPU.
struct NetworkTrainingOptions : OptionSet {
    using OptionSet::OptionSet;

    std::string recipe =
        declare({"recipe", Option::Kind::choice, {}, "Presets a method and its options", {}, recipes()});
    float epochs = number("epochs", {0.001, 1e4}, 5, "Stop after so many");
    float minutes = number("minutes", {0, 1e6}, 0, "Or after so much training, resumed runs included; 0 for no cap");
    int schedule = choice<int>("schedule", {"falling", "plateau", "steady"},
                               "The rate falls to 0; or tenfold on a plateau, or never, with an early stop");
    float rate = number("rate", {1e-9, 1}, 3e-4, "Adam's learning rate");
    float dropout = number("dropout", {0, 0.9}, 0, "The share of values dropped in training");
    std::uint32_t batch = whole("batch", {1, 4096}, 16, "Windows or documents to a step");
    bool thin_repeats = flag("thin-repeats", false, "Of n documents with the same labels, take the root of n an epoch");
    std::uint32_t seed = whole("seed", {0, 0x1p31}, 0, "The same seed gives the same model");
    bool quantise = flag("quantise", true, "Store weights in 8 bits");

    static std::vector<std::string> recipes();
};

struct TransformerOptions : OptionSet {
    using OptionSet::OptionSet;

    std::string checkpoint = declare({"checkpoint", Option::Kind::source, "sentence-transformers/all-MiniLM-L6-v2",
                                      "A Hugging Face name or a folder"});
    int head = choice<int>("head", {"attention", "cls", "levels"}, "By label-wise attention, on [CLS], or by level");
    bool from_names = flag("from-names", true, "Start each label from its name");
    std::uint32_t window =
        whole("window", {WindowPlan::least_pieces, limits::window_pieces}, 128, "Word pieces in a window");
    std::uint32_t windows = whole("windows", {1, limits::windows}, 4, "The most windows read of a text");
    float later_windows = number("later-windows", {0, 1}, 0.1, "The share of training on windows after the first");
    float head_rate = number("head-rate", {0, 1}, 0.003, "The head's learning rate; 0 for the encoder's");
};

struct WordNetworkOptions : VocabularyChoices {
    using VocabularyChoices::VocabularyChoices;

    std::string vectors =
        declare({"vectors", Option::Kind::source, {}, "Pretrained: a word2vec or GloVe text file, or a spaCy package"});
    bool tune_vectors = flag("tune-vectors", false, "Let training change pretrained vectors");
    std::uint32_t dimensions = whole("dimensions", {1, 4096}, 300, "Of vectors that are learned");
    bool by_sentence = choice<bool>("features", {"words", "sentences"}, "What a network has vectors of");
    std::uint32_t most_words = whole("words", {WindowPlan::least_pieces, limits::window_pieces}, 300,
                                     "The most read of a text, or of each sentence");
    std::uint32_t sentences = whole("sentences", {1, limits::window_pieces}, 300, "The most read of a text");
    bool mask_digits = flag("mask-digits", false, "Read each digit as D");
    std::uint32_t units = whole("units", {1, 4096}, 256, "In a layer, or filters in the first");
    std::uint32_t average_from = whole("average-from", {0, 1e4}, 0, "The epoch to average weights from; 0 for none");
};

struct LevelOptions : OptionSet {
    using OptionSet::OptionSet;

    std::uint32_t children = whole("children", {2, 1024}, 8, "Of each node");
    std::uint32_t levels = whole("levels", {0, 16}, 0, "Of the label tree; 0 for as few as the labels allow");
    std::uint32_t beam = whole("beam", {1, 4096}, 32, "Nodes kept on each level");
};

/// A network's options: the method's own defaults, then a recipe's, then what was given.
/// The parts that the network has no use for keep their defaults.
struct NetworkOptions {
    const NetworkKind* kind;
    NetworkTrainingOptions training;
    TransformerOptions transformer;
    WordNetworkOptions words;
    LevelOptions levels;

    /// With no `method`, it is the recipe's, or else a transformer. Throws at a value that is not allowed.
    static NetworkOptions of(std::string_view method, const Settings& given);

    bool is_transformer() const { return kind->reading == Reading::word_pieces; }

    /// Of the parts that it uses.
    OptionTable table() const;
    std::vector<const OptionSet*> parts() const { return {&training, &transformer, &words, &levels}; }
};

}  // namespace pandect
