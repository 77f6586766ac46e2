#include "backends/cuda/module/gpu.h"

#include <cuda_runtime.h>

#include <cstdio>
#include <limits>

#include "base/error.h"

namespace pandect::cuda {
namespace {

void check(cudaError_t status, const char* action) {
    if (status != cudaSuccess) throw Error(std::string("CUDA failed to ") + action + ": " + cudaGetErrorString(status));
}

/// For destructors, which must not throw.
void check_release(cudaError_t status) noexcept {
    static bool has_warned = false;
    if (status == cudaSuccess || has_warned) return;
    has_warned = true;
    std::fprintf(stderr, "pandect: warning: CUDA failed to free memory: %s\n", cudaGetErrorString(status));
}

/// The block of kernels/block.h.
struct GpuBlock {
    Id index;

    template <typename Phase>
    PANDECT_DEVICE void each(const Phase& phase) const {
        phase(threadIdx.x);
        __syncthreads();
    }

    template <typename Value>
    PANDECT_DEVICE Value read(const Value& shared) const {
        const Value value = shared;
        __syncthreads();
        return value;
    }

    template <typename Number>
    PANDECT_DEVICE Number add(Number& sum, Number amount) const {
        return atomicAdd(&sum, amount);
    }

    PANDECT_DEVICE Id claim(Id& slot, Id key) const { return atomicCAS(&slot, 0U, key); }
};

template <typename Body>
__global__ void __launch_bounds__(Body::threads) run_kernel(const Body body) {
    __shared__ typename Body::Shared shared;
    GpuBlock block{blockIdx.x};
    body.run(block, shared);
}

template <typename Body>
void start(const Body& body, unsigned blocks) {
    run_kernel<Body><<<blocks, Body::threads>>>(body);
    check(cudaGetLastError(), "start a kernel");
}

class Gpu final : public Device {
public:
    Gpu() {
        int count = 0;
        const cudaError_t status = cudaGetDeviceCount(&count);
        if (status != cudaSuccess || count == 0) {
            const bool lacks_driver = status == cudaErrorInsufficientDriver;
            throw Error(std::string("no CUDA GPU was found: ") +
                        (lacks_driver ? "the NVIDIA driver is missing or too old"
                                      : cudaGetErrorString(status == cudaSuccess ? cudaErrorNoDevice : status)));
        }
        check(cudaSetDevice(0), "open the GPU");
    }

    ~Gpu() override { check_release(cudaFreeHost(staging_)); }

    std::string name() const override {
        cudaDeviceProp properties{};
        check(cudaGetDeviceProperties(&properties, 0), "name the GPU");
        return properties.name;
    }

    std::size_t free_bytes() const override {
        std::size_t free = 0;
        std::size_t total = 0;
        check(cudaMemGetInfo(&free, &total), "measure the GPU's memory");
        return free;
    }

    void* allocate(std::size_t bytes) override {
        void* memory = nullptr;
        check(cudaMalloc(&memory, bytes), "allocate GPU memory");
        return memory;
    }

    void release(void* memory) noexcept override {
        if (memory != nullptr) check_release(cudaFree(memory));
    }

    void* staging(std::size_t bytes) override {
        if (bytes <= staging_bytes_) return staging_;
        check(cudaFreeHost(staging_), "free pinned memory");
        staging_ = nullptr;
        staging_bytes_ = 0;
        // Pinning is slow, and the next batch may be a little larger.
        const std::size_t roomy = bytes + bytes / 2;
        check(cudaMallocHost(&staging_, roomy), "allocate pinned memory");
        staging_bytes_ = roomy;
        return staging_;
    }

    void upload(void* to, const void* from, std::size_t bytes) override {
        check(cudaMemcpy(to, from, bytes, cudaMemcpyHostToDevice), "copy to the GPU");
    }

    void download(void* to, const void* from, std::size_t bytes) override {
        check(cudaMemcpy(to, from, bytes, cudaMemcpyDeviceToHost), "run a kernel or copy its results");
    }

    void clear(void* memory, std::size_t bytes) override {
        check(cudaMemsetAsync(memory, 0, bytes), "clear GPU memory");
    }

    void launch(const Kernel& kernel, std::size_t blocks) override {
        if (blocks > std::numeric_limits<int>::max()) throw Error("the batch is too large for the GPU");
        std::visit([&](const auto& body) { start(body, static_cast<unsigned>(blocks)); }, kernel);
    }

    void wait() override { check(cudaDeviceSynchronize(), "run a kernel"); }

private:
    void* staging_ = nullptr;
    std::size_t staging_bytes_ = 0;
};

}  // namespace
}  // namespace pandect::cuda

pandect::cuda::Device* pandect_open_gpu() { return new pandect::cuda::Gpu(); }
