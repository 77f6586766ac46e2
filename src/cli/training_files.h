#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

#include "io/corpus.h"
#include "model/training.h"

/// The files that `train` and `neural` read and write.
namespace pandect::cli {

struct TrainingFiles {
    std::vector<std::string> data;
    std::vector<std::string> dev;
    std::string labels;
    std::string out;
    CorpusOptions corpus;
    std::vector<std::string> label_languages;  ///< Empty for all.
};

void add_training_files(CLI::App& command, TrainingFiles& files, const std::string& without_dev);
void add_card_options(CLI::App& command, Card& card);

/// Throws if `files.out` is one of their inputs or one of `other_inputs`.
void check_output(const TrainingFiles& files, const std::vector<std::string>& other_inputs);

/// Adds a source for each file.
LabelledTexts read_labelled(const std::vector<std::string>& paths, const CorpusOptions& options,
                            std::vector<DataSource>& sources);

/// Dev or test documents: that part of any corpus that has parts. They must hold what `training` does, text or
/// features.
LabelledTexts read_held_out(const std::vector<std::string>& paths, CorpusOptions options, Split split,
                            const LabelledTexts& training);

/// Empty without a file of labels. Takes its deprecated labels off the documents.
Taxonomy read_scheme(const TrainingFiles& files, LabelledTexts& training,
                     std::initializer_list<LabelledTexts*> held_out);
LabelTable labels_of(const TrainingFiles& files, const LabelledTexts& training, const Taxonomy& scheme);

/// Writes the model's file, and tells the user what was chosen and measured.
void write_trained(const TrainedModel& trained, ByteView file, const std::string& out);

}  // namespace pandect::cli
