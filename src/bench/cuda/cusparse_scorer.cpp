#include "bench/cuda/cusparse_scorer.h"

#include <cuda_runtime_api.h>
#include <cusparse.h>

#include <limits>
#include <type_traits>

#include "backends/cuda/buffer.h"
#include "methods/linear/unpack_weights.h"

namespace pandect::cuda {
namespace {

void check(cusparseStatus_t status) {
    if (status != CUSPARSE_STATUS_SUCCESS)
        throw Error(std::string("cuSPARSE failed: ") + cusparseGetErrorString(status));
}

void check(cudaError_t status) {
    if (status != cudaSuccess) throw Error(std::string("CUDA failed: ") + cudaGetErrorString(status));
}

class CusparseScorer final : public DeviceScorer {
public:
    CusparseScorer(Device& device, const stored::Weights& packed, Id feature_count)
        : device_(device), features_(feature_count), biases_(copy_of(packed.biases())) {
        // Rows that start on a cache line are quicker to read. The added outputs are never among the best.
        constexpr std::size_t line = 32;
        biases_.resize(divide_up(biases_.size(), line) * line, std::numeric_limits<float>::lowest());
        std::vector<float> dense(feature_count * biases_.size());
        const auto steps = view_of(packed.steps());
        unpack_weights(packed, feature_count, [&](Id feature, IdSpan outputs, std::span<const std::int8_t> values) {
            for (std::size_t at = 0; at < outputs.size(); ++at) {
                dense[feature * biases_.size() + outputs[at]] = static_cast<float>(values[at]) * steps[outputs[at]];
            }
        });
        weights_.upload(dense);
        cusparseHandle_t handle = nullptr;
        check(cusparseCreate(&handle));
        handle_.reset(handle);
    }

    Lists score(const Documents& documents) override {
        const Id width = most_labels();
        float* margins = start_from_biases(documents.count);
        cusparseConstSpMatDescr_t left = nullptr;
        cusparseConstDnMatDescr_t right = nullptr;
        cusparseDnMatDescr_t product = nullptr;
        check(cusparseCreateConstCsr(&left, documents.count, features_, documents.entries, documents.starts,
                                     documents.features, documents.values, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                                     CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F));
        check(
            cusparseCreateConstDnMat(&right, features_, width, width, weights_.data(), CUDA_R_32F, CUSPARSE_ORDER_ROW));
        check(cusparseCreateDnMat(&product, documents.count, width, width, margins, CUDA_R_32F, CUSPARSE_ORDER_ROW));

        const auto multiply = [&](const auto& function, auto* last_argument) {
            constexpr auto as_it_is = CUSPARSE_OPERATION_NON_TRANSPOSE;
            const float one = 1;
            // NVIDIA recommends this algorithm for row-major matrices.
            check(function(handle_.get(), as_it_is, as_it_is, &one, left, right, &one, product, CUDA_R_32F,
                           CUSPARSE_SPMM_CSR_ALG2, last_argument));
        };
        std::size_t scratch_bytes = 0;
        multiply(cusparseSpMM_bufferSize, &scratch_bytes);
        multiply(cusparseSpMM, scratch_.make_room(scratch_bytes));

        check(cusparseDestroySpMat(left));
        check(cusparseDestroyDnMat(right));
        check(cusparseDestroyDnMat(product));
        return {documents.count, width, margins};
    }

    Id most_labels() const override { return static_cast<Id>(biases_.size()); }
    std::size_t bytes_per_document() const override { return 2 * biases_.size() * sizeof(float); }

private:
    float* start_from_biases(std::size_t documents) {
        const std::size_t size = documents * biases_.size();
        if (documents > most_documents_) {
            std::vector<float> repeated;
            while (repeated.size() < size) repeated.insert(repeated.end(), biases_.begin(), biases_.end());
            repeated_biases_.upload(repeated);
            most_documents_ = documents;
        }
        check(cudaMemcpyAsync(margins_.make_room(size), repeated_biases_.data(), size * sizeof(float),
                              cudaMemcpyDeviceToDevice));
        return margins_.data();
    }

    Device& device_;
    Id features_;
    std::vector<float> biases_;
    std::size_t most_documents_ = 0;
    Buffer<float> weights_{device_};
    Buffer<float> repeated_biases_{device_};
    Buffer<float> margins_{device_};
    Buffer<std::byte> scratch_{device_};
    std::unique_ptr<std::remove_pointer_t<cusparseHandle_t>, decltype(&cusparseDestroy)> handle_{nullptr,
                                                                                                 cusparseDestroy};
};

}  // namespace

std::unique_ptr<DeviceScorer> upload_for_cusparse(Device& device, ByteView scorer, Id feature_count) {
    return std::make_unique<CusparseScorer>(device, verified_root<stored::Weights>(scorer, "weights"), feature_count);
}

}  // namespace pandect::cuda
