#include "backends/onnx/onnx_session.h"

#include <dlfcn.h>
#define ORT_API_MANUAL_INIT
#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

#include <array>

#include "base/error.h"
#include "files/resources.h"

namespace pandect {
namespace {

template <typename Action>
auto with_plain_errors(Action&& action) {
    try {
        return action();
    } catch (const Ort::Exception& error) {
        const std::string_view message = error.what();
        throw Error("ONNX Runtime cannot run the network: " + std::string(message.substr(0, message.find('\n'))));
    }
}

const OrtApi* load_onnx_runtime() {
    void* library = dlopen(optional_part("PANDECT_ONNXRUNTIME", "modules/libonnxruntime.so").c_str(), RTLD_NOW);
    void* entry = library == nullptr ? nullptr : dlsym(library, "OrtGetApiBase");
    if (entry == nullptr) throw Error("a neural network needs ONNX Runtime, which `pip install onnxruntime` adds");
    const OrtApi* api = reinterpret_cast<decltype(&OrtGetApiBase)>(entry)()->GetApi(ORT_API_VERSION);
    if (api == nullptr) throw Error("this ONNX Runtime is too old; `pip install --upgrade onnxruntime` renews it");
    Ort::InitApi(api);
    return api;
}

struct OnnxSession {
    Ort::Env environment{ORT_LOGGING_LEVEL_FATAL, "pandect"};
    Ort::Session session{nullptr};
    std::string input;
    std::vector<const char*> outputs{"logits"};

    void run(std::span<const Ids> rows, std::vector<float>& results) {
        std::vector<std::int32_t> cells;
        for (const Ids& row : rows) cells.insert(cells.end(), row.begin(), row.end());
        const std::array<std::int64_t, 2> shape{std::ssize(rows), std::ssize(rows[0])};
        const auto memory = Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault);
        const auto tensor = Ort::Value::CreateTensor(memory, cells.data(), cells.size(), shape.data(), shape.size());
        const char* name = input.c_str();
        for (const auto& output : session.Run(Ort::RunOptions(), &name, &tensor, 1, outputs.data(), outputs.size())) {
            const auto layout = output.GetTensorTypeAndShapeInfo();
            require_intact(layout.GetElementType() == ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT, "network");
            const auto* values = output.GetTensorData<float>();
            results.insert(results.end(), values, values + layout.GetElementCount());
        }
    }
};

}  // namespace

RunWindows open_in_onnx_runtime(ByteView graph) {
    [[maybe_unused]] static const OrtApi* const loaded = load_onnx_runtime();
    const auto own = with_plain_errors([&] {
        auto opened = std::make_shared<OnnxSession>();
        opened->environment.DisableTelemetryEvents();
        Ort::SessionOptions options;
        // Documents are shared among threads instead, so that results do not depend on their number.
        options.SetIntraOpNumThreads(1);
        opened->session = Ort::Session(opened->environment, graph.data(), graph.size(), options);
        require_intact(opened->session.GetInputCount() == 1, "network");
        opened->input = opened->session.GetInputNames()[0];
        if (opened->session.GetOutputCount() > 1) opened->outputs.push_back("attention");
        return opened;
    });
    return [own](std::span<const Ids> windows) {
        std::vector<float> results;
        const std::size_t rows = own->input == "words" ? windows.size() : 1;
        with_plain_errors([&] {
            for (std::size_t first = 0; first < windows.size(); first += rows)
                own->run(windows.subspan(first, rows), results);
        });
        return results;
    };
}

}  // namespace pandect
