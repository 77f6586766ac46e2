#pragma once

#include "api/examples.h"

namespace pandect::api {

/// The files that `train`, `fine-tune` and `study` learn from, and the text for their models' cards.
struct TrainingFiles {
    std::vector<std::string> data;
    std::vector<std::string> dev;
    std::vector<std::string> test;
    std::string labels;
    std::vector<std::string> label_languages;  ///< Empty for all.
    std::string excluded_words;
    Settings reading;
    Card card;
    std::vector<std::string> unlabelled;
    std::string from;  ///< A model to improve: a path, or a shipped model's name.
    std::string lexicon;
    bool several = false;
    bool may_learn_passages = false;

    /// With `own_parts`, a folder or an archive among `data` supplies the dev and test documents that are not named.
    Examples read(const Caller& caller, bool own_parts = false) const;

    /// Throws now if a model could not be written to `out`, or would replace one of these files or of `other_inputs`.
    void check_output(const std::string& out, const std::vector<std::string>& other_inputs = {}) const;
};

}  // namespace pandect::api
