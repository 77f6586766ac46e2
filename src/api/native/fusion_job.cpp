#include "api/native/fusion_job.h"

#include "api/native/model_files.h"
#include "backends/onnx/onnx_session.h"
#include "model/neural/finish_network.h"

namespace pandect::api {

void FusionJob::run(const Caller& caller) const {
    dev.check_output(out, {sparse});
    const Model opened = ModelFile::read(transformer).open();
    if (opened.method() != transformer_method)
        throw Error(transformer + ": only a transformer fuses with a sparse model");
    const Model partner = ModelFile::read(sparse).open();
    at_place(sparse, [&] { check_partner(partner, opened.labels()); });
    const Examples examples = dev.read(caller);
    if (examples.training.texts.empty()) throw Error(examples.name + ": has no labelled texts to fit a fusion on");

    NeuralPart network = *opened.neural();
    const RunWindows run_network = at_place(transformer, [&] { return open_in_onnx_runtime(network.graph); });
    FittedFusion fitted = fuse_again(opened, run_network, examples.training, partner, caller.workers);
    network.fusion = std::move(fitted.fusion);
    write_model(out, pack_model(serialize({opened.card(),
                                           {opened.vectorizer(), opened.labels()},
                                           opened.method(),
                                           network.save(),
                                           opened.decision(),
                                           opened.strangeness_limit()})));
    caller.note(fitted.note);
    caller.note("wrote " + out);
}

}  // namespace pandect::api
