#pragma once

#include <optional>
#include <string>

#include "io/onnx_session.h"
#include "model/model.h"

namespace pandect {

/// A sparse model, a network, or a sparse model and a transformer fused, ready to classify. Safe to use from several
/// threads at once.
class Classifier {
public:
    /// `fuse_path` may be empty. Either file may be the transformer. Throws with the name of the file at fault.
    Classifier(const std::string& path, const std::string& fuse_path);

    Prediction classify(std::string_view utf8, const Query& query) const;

    /// The model whose labels the predictions hold.
    const Model& model() const { return sparse_ ? *sparse_ : *neural_; }

    /// Null unless two models are fused.
    const Fusion* fusion() const { return sparse_ && neural_ ? &*neural_->neural()->fusion : nullptr; }

private:
    void open(const std::string& path);

    std::optional<Model> sparse_;
    std::optional<Model> neural_;
    std::optional<OnnxSession> session_;
};

}  // namespace pandect
