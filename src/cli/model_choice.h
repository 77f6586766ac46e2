#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "cli/terminal.h"
#include "io/classifier.h"

namespace pandect::cli {

/// The model that a command classifies with.
struct ModelChoice {
    std::string path;
    std::string fuse;
    bool always_assign = false;

    void add_options(CLI::App& command) {
        command.add_option("--model", path, "A .pandect file")->required()->type_name("MODEL");
        command.add_option("--fuse", fuse, "Combine a transformer with the sparse model that it was fitted with")
            ->type_name("MODEL");
    }

    void add_always_assign(CLI::App& command) {
        command.add_flag("--always-assign", always_assign,
                         "Every document has one of the labels: take the best, even where none fits");
    }

    Classifier open() const {
        Classifier classifier(path, fuse);
        if (classifier.fusion() != nullptr && !classifier.fusion()->recommended) {
            warn("on its dev documents this fusion was not clearly better than the sparse model alone");
        }
        return classifier;
    }
};

inline Content content_read_by(const Model& model) {
    return model.vectorizer().weighting() == Weighting::given ? Content::features : Content::text;
}

}  // namespace pandect::cli
