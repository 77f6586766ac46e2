#include <charconv>
#include <format>
#include <iostream>
#include <thread>

#include "backends/cuda/open_gpu.h"
#include "base/error.h"
#include "bench/cuda/benchmark.h"
#include "bench/cuda/cusparse_scorer.h"
#include "bench/made_up.h"

namespace pandect::cuda {
namespace {

std::size_t parse_size(std::string_view text) {
    std::size_t size = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), size);
    if (error != std::errc() || end != text.end() || size < 100 || size > 10'000'000) {
        throw Error(std::format("{} is not a whole number from 100 to 10000000", text));
    }
    return size;
}

bool run(std::span<char*> arguments) {
    if (!arguments.empty() && arguments.size() != 2) throw Error("usage: cuda_bench [DOCUMENTS LABELS]");
    // The default is the size of EURLEX57K.
    const std::size_t documents = arguments.empty() ? 45'000 : parse_size(arguments[0]);
    const std::size_t labels = arguments.empty() ? 4'271 : parse_size(arguments[1]);
    constexpr std::size_t words = 400;
    constexpr std::size_t most_tested = 16'384;

    const auto gpu = open_gpu(PANDECT_GPU_MODULE);
    const Workers workers{.threads = std::max(std::thread::hardware_concurrency(), 1U)};
    std::cout << std::unitbuf
              << std::format(
                     "# {} beside {} CPU threads\n\nA made-up corpus: {} documents of {} words, and {} labels.\n\n",
                     gpu->name(), workers.threads, documents, words, labels);
    bool agrees = check_small_models(*gpu, std::cout);

    const Race race{.device = *gpu,
                    .workers = workers,
                    .training = bench::make_up({.documents = documents, .labels = labels, .words = words}),
                    .test = bench::make_up({.documents = std::min(documents, most_tested),
                                            .labels = labels,
                                            .words = words,
                                            .every_label = false,
                                            .seed = 1}),
                    .seconds = 0.3,
                    .upload_rival = upload_for_cusparse,
                    .report = std::cout};
    for (const char* method : {"bonsai", "parabel", "svm"}) agrees = race_scoring(race, method) && agrees;
    return race_training(race) && agrees;
}

}  // namespace
}  // namespace pandect::cuda

int main(int argc, char** argv) {
    try {
        if (pandect::cuda::run(std::span(argv, static_cast<std::size_t>(argc)).subspan(1))) return 0;
        std::cerr << "cuda_bench: the GPU and the CPU disagree\n";
    } catch (const std::exception& error) {
        std::cerr << "cuda_bench: " << error.what() << '\n';
    }
    return 1;
}
