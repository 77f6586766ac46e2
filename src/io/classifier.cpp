#include "io/classifier.h"

#include "base/error.h"
#include "io/model_file.h"
#include "model/neural/neural_prediction.h"

namespace pandect {

Classifier::Classifier(const std::string& path, const std::string& fuse_path) {
    open(path);
    const std::string& neural_path = neural_ ? path : fuse_path;
    if (!fuse_path.empty()) open(fuse_path);
    if (!neural_) return;
    at_place(neural_path, [&] {
        if (sparse_) check_fusion(*neural_, *sparse_);
        const NeuralPart& network = network_of(*neural_);
        if (!network.answers_probes(session_.emplace(network.graph).run(network.probes()))) {
            throw Error("ONNX Runtime does not give the network's known answers");
        }
    });
}

void Classifier::open(const std::string& path) {
    Model model = read_model(path);
    std::optional<Model>& place = model.neural() == nullptr ? sparse_ : neural_;
    if (place) throw Error(path + ": fusion needs one transformer and one sparse model");
    place = std::move(model);
}

Prediction Classifier::classify(std::string_view utf8, const Query& query) const {
    if (!neural_) return sparse_->classify(utf8, query);
    const std::vector<float> logits = session_->run(windows_of(*neural_, utf8).pieces);
    return sparse_ ? classify_fused(*neural_, *sparse_, utf8, logits, query)
                   : classify_neural(*neural_, utf8, logits, query);
}

}  // namespace pandect
