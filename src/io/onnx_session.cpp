#include "io/onnx_session.h"

#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

#include <array>

#include "base/error.h"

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

}  // namespace

struct OnnxSession::Runtime {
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

OnnxSession::OnnxSession(ByteView graph) {
    with_plain_errors([&] {
        runtime_ = std::make_shared<Runtime>();
        runtime_->environment.DisableTelemetryEvents();
        Ort::SessionOptions options;
        // Documents are shared among threads instead, so that results do not depend on their number.
        options.SetIntraOpNumThreads(1);
        runtime_->session = Ort::Session(runtime_->environment, graph.data(), graph.size(), options);
        require_intact(runtime_->session.GetInputCount() == 1, "network");
        runtime_->input = runtime_->session.GetInputNames()[0];
        if (runtime_->session.GetOutputCount() > 1) runtime_->outputs.push_back("attention");
    });
}

std::vector<float> OnnxSession::run(std::span<const Ids> windows) const {
    std::vector<float> results;
    const std::size_t rows = runtime_->input == "words" ? windows.size() : 1;
    with_plain_errors([&] {
        for (std::size_t first = 0; first < windows.size(); first += rows) {
            runtime_->run(windows.subspan(first, rows), results);
        }
    });
    return results;
}

}  // namespace pandect
