#pragma once

#include "api/classifier.h"
#include "api/training.h"
#include "files/model_file.h"
#include "files/resources.h"

namespace pandect::api {

struct ModelFile {
    std::string name;  ///< What an error calls it.
    Bytes bytes;

    /// A path, or a shipped model's name.
    static ModelFile read(const std::string& name);
    /// A path, or the shipped lexicon's name.
    static ModelFile read_lexicon(const std::string& name);

    Model open(const Accelerator& accelerate = {}) const;
    Lexicon open_lexicon() const;
};

/// The first GPU.
struct Gpu {
    std::string name;
    Accelerator accelerator;
    LinearTrainer trainer;

    /// Throws, saying which is missing, without CUDA in the build or a GPU in the machine.
    static Gpu open();
};

/// One model, or two to fuse, in either order. Starts ONNX Runtime for a network.
Classifier open_classifier(std::span<const ModelFile> files, const Caller& caller, const Gpu* gpu = nullptr);

/// For rows with the labels' names in this language. The shipped lexicon lends its names if the classifier has none,
/// but reads no text. Throws if there are no names in the language.
RowStyle style_of_names(const Classifier& classifier, std::string_view language);

std::shared_ptr<const WordVectors> shipped_vectors();

/// With no text there is no budget.
std::optional<SizeBudget> size_budget(std::string_view max_size);

/// A `.pandect` file. Throws if it is over the budget.
Bytes pack(const Trained& trained, const std::optional<SizeBudget>& budget = {});

/// Writes that file, and tells the user what was chosen and measured.
void save(const Trained& trained, const std::string& out, const Caller& caller,
          const std::optional<SizeBudget>& budget = {});

}  // namespace pandect::api
