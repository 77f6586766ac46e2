#include "cli/batch_classifier.h"

#include "base/error.h"
#include "cuda/open_gpu.h"
#include "io/model_file.h"

namespace pandect::cli {

void add_device_option(CLI::App& command, std::string& device) {
    device = "cpu";
    command.add_option("--device", device, "cuda scores svm, logistic, parabel and bonsai models on a GPU [cpu]")
        ->check(CLI::IsMember({"cpu", "cuda"}));
}

BatchClassifier::BatchClassifier(const ModelChoice& choice, std::string_view device) {
    if (device == "cpu") {
        on_cpu_.emplace(choice.open());
        return;
    }
    if (!choice.fuse.empty())
        throw CLI::ValidationError("--fuse needs a transformer, which --device cuda does not run");
    gpu_ = cuda::open_gpu();
    at_place(choice.path, [&] { on_gpu_.emplace(*gpu_, unpack_model(read_model_bytes(choice.path))); });
}

std::vector<Prediction> BatchClassifier::classify(std::span<const CorpusRow> rows, const Query& query,
                                                  const Workers& workers) {
    if (on_gpu_) {
        std::vector<std::string_view> texts(rows.size());
        std::ranges::transform(rows, texts.begin(), &CorpusRow::text);
        return on_gpu_->classify(texts, query, workers);
    }
    std::vector<Prediction> predictions(rows.size());
    workers.for_each("Classifying", rows.size(), [&](std::size_t row, unsigned) {
        predictions[row] = at_place(rows[row].id, [&] { return on_cpu_->classify(rows[row].text, query); });
    });
    return predictions;
}

}  // namespace pandect::cli
