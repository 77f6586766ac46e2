#pragma once

#include "api/native/training_files.h"
#include "files/network_trainer.h"

namespace pandect::api {

/// All that the training of one network is told.
struct NetworkRequest {
    TrainingFiles files;
    std::string method;  ///< Left empty, it is the recipe's, or else a transformer.
    Settings settings;
    std::string fuse;         ///< A sparse model to fit a fusion with.
    std::string label_table;  ///< A study's labels, in place of a scheme.
    std::string out;
    std::string work;     ///< Where the run is kept. Left empty, it is beside `out`.
    std::string outcome;  ///< For a study: where the trainer leaves, in JSON, its figures or why it failed.
    bool restart = false;
    bool restart_if_changed = false;
    bool only_prepares = false;  ///< `work` is filled, for another machine to train from.
    unsigned threads = 1;

    /// Settles the method, and throws at what could not work with any documents.
    void check(const Caller& caller);

    /// As "name=value" words, in which it passes to the trainer and from Python to the core.
    std::vector<std::string> words() const;
    static NetworkRequest of(const std::vector<std::string>& words);
};

}  // namespace pandect::api
