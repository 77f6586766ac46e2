#include "api/native/model_files.h"

#include "backends/cuda/device_training.h"
#include "backends/cuda/open_gpu.h"
#include "backends/cuda/scorer_on_device.h"
#include "backends/onnx/onnx_session.h"
#include "eval/headlines.h"
#include "files/file_input.h"

namespace pandect::api {

ModelFile ModelFile::read(const std::string& name) {
    return {name, at_place(name, [&] { return read_model_bytes(find_model(name)); })};
}

ModelFile ModelFile::read_lexicon(const std::string& name) {
    return {name, at_place(name, [&] { return read_model_bytes(find_lexicon(name)); })};
}

Lexicon ModelFile::open_lexicon() const {
    return at_place(name, [&] { return unpack_lexicon(bytes); });
}

Model ModelFile::open(const Accelerator& accelerate) const {
    return at_place(name, [&] { return Model(unpack_model(bytes), accelerate); });
}

Gpu Gpu::open() {
    std::shared_ptr<cuda::Device> device = cuda::open_gpu(resource("modules/libpandect_gpu.so"));
    return {device->name(), cuda::score_on(device), cuda::train_on(device)};
}

Classifier open_classifier(std::span<const ModelFile> files, const Caller& caller, const Gpu* gpu) {
    Classifier classifier(files.front().open(gpu == nullptr ? Accelerator() : gpu->accelerator));
    classifier.spell_options_by(caller.spell);
    const bool opens_network = classifier.network() != nullptr;
    const std::string& network_name = (opens_network ? files.front() : files.back()).name;
    if (files.size() > 1) {
        Model partner = files.back().open();
        const bool are_alike = opens_network == (partner.neural() != nullptr);
        at_place(are_alike ? files.back().name : network_name, [&] { classifier.fuse_with(std::move(partner)); });
        if (!classifier.fusion()->recommended) {
            caller.warn("on its dev documents this fusion was not clearly better than the sparse model alone");
        }
    }
    if (const NeuralPart* network = classifier.network()) {
        at_place(network_name, [&] { classifier.run_network_with(open_in_onnx_runtime(network->graph)); });
    }
    return classifier;
}

RowStyle style_of_names(const Classifier& classifier, std::string_view language) {
    const LabelTable& labels = classifier.model().labels();
    RowStyle style{.language = language, .lexicon = classifier.lexicon()};
    if (style.lexicon == nullptr && !language.empty() && std::ranges::count(labels.languages(), language) == 0) {
        static const std::optional<Lexicon> shipped = []() -> std::optional<Lexicon> {
            const auto path = resource("models") / (std::string(shipped_lexicon_name) + ".pandect");
            if (std::error_code unusable; !std::filesystem::exists(path, unusable)) return std::nullopt;
            return ModelFile::read_lexicon(path).open_lexicon();
        }();
        if (shipped) style.lexicon = &*shipped;
    }
    check_name_language(language, labels, style.lexicon);
    return style;
}

std::shared_ptr<const WordVectors> shipped_vectors() {
    static const auto vectors = [] {
        const std::string path = resource("models/english.vectors");
        return at_place(path, [&] {
            return std::make_shared<const WordVectors>(bytes_of(read_bytes(file_blocks(path), limits::document_bytes)));
        });
    }();
    return vectors;
}

std::optional<SizeBudget> size_budget(std::string_view max_size) {
    if (max_size.empty()) return std::nullopt;
    return SizeBudget{parse_max_size(max_size), [](ByteView content) { return pack_model(content).size(); }};
}

Bytes pack(const Trained& trained, const std::optional<SizeBudget>& budget) {
    Bytes file = pack_model(trained.content());
    if (budget && file.size() > budget->bytes) {
        throw Error("the model needs " + file_size_text(file.size()) + "; raise " + option_name("max-size"));
    }
    return file;
}

void save(const Trained& trained, const std::string& out, const Caller& caller,
          const std::optional<SizeBudget>& budget) {
    const Bytes file = at_place(out, [&] { return pack(trained, budget); });
    write_model(out, file);
    std::ranges::for_each(trained.notes(), caller.note);
    caller.note("wrote " + out + " (" + file_size_text(file.size()) + "): " + trained.summary());
    const Card& card = trained.card();
    caller.note(card.figures.empty() ? "nothing could be held out, so nothing was measured"
                                     : "on " + card.measured_on + ":");
    for (const Figure& figure : card.figures) caller.note("  " + describe(figure));
}

}  // namespace pandect::api
