#include "bench/cuda/agreement.h"
#include "bench/cuda/benchmark.h"
#include "bench/cuda/device_model.h"
#include "bench/made_up.h"

namespace pandect::cuda {

bool check_small_models(Device& device, std::ostream& report) {
    const LabelledTexts training = bench::make_up({.documents = 60, .labels = 20, .words = 40});
    const LabelledTexts test =
        bench::make_up({.documents = 6, .labels = 20, .words = 600, .every_label = false, .seed = 1});
    std::vector<std::string> texts = test.texts;
    texts.insert(texts.begin(), {"", "xyzzy"});

    const std::vector<std::pair<std::string_view, TrainingOptions>> cases{
        {"svm on counts", {"svm", {.weighting = Weighting::counts}}},
        {"svm on leading words", {"svm", {.weighting = Weighting::leading}}},
        {"logistic on TF-IDF", {"logistic", {.weighting = Weighting::tfidf}}},
        {"parabel with a beam of 1", {"parabel", {}, {{"leaf-labels", "3"}, {"beam", "1"}}}},
        {"bonsai with a beam of 1,000", {"bonsai", {}, {{"children", "4"}, {"leaf-labels", "3"}, {"beam", "1000"}}}}};
    bool agrees = true;
    for (const auto& [name, options] : cases) {
        constexpr std::size_t few_documents_bytes = 8000;
        const Bytes bytes = train_for(training, test, options, {});
        const Model model(bytes);
        BatchScorer kernels = kernels_for(device, model, bytes, few_documents_bytes);
        const PreparedTexts prepared(texts, model.vectorizer());
        std::string verdict = "agrees";
        for (const Wanted wanted : {Wanted{1}, Wanted{2, -2}, Wanted{}}) {
            const auto lines = disagreements(model, prepared, kernels.score(prepared.counts, wanted), wanted, {});
            if (lines.empty()) continue;
            verdict = "DISAGREES on " + lines.front();
            agrees = false;
        }
        report << "- " << name << ": " << verdict << '\n';
    }
    return agrees;
}

}  // namespace pandect::cuda
