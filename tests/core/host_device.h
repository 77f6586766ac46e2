#pragma once

#include <map>
#include <vector>

#include "backends/cuda/device.h"
#include "base/random.h"

namespace pandect {

/// Runs the kernels' own bodies on the CPU. Blocks, and the threads of each phase, take their turns in a changing
/// order, and fresh memory holds junk, so a kernel that relies on what a GPU does not promise gives wrong answers.
class HostDevice : public cuda::Device {
public:
    explicit HostDevice(Seed seed = 0) : random_(seed) {}

    std::string name() const override { return "the host"; }
    std::size_t free_bytes() const override { return capacity - bytes_in_use; }

    void* allocate(std::size_t bytes) override;
    void release(void* memory) noexcept override;
    void* staging(std::size_t bytes) override;
    void upload(void* to, const void* from, std::size_t bytes) override;
    void download(void* to, const void* from, std::size_t bytes) override;
    void clear(void* memory, std::size_t bytes) override;
    void launch(const cuda::Kernel& kernel, std::size_t blocks) override;
    void wait() override {}

    std::size_t capacity = std::size_t{1} << 32;
    std::size_t bytes_in_use = 0;

private:
    Random random_;
    std::map<void*, std::vector<unsigned char>> allocations_;
    std::vector<unsigned char> staging_;
};

}  // namespace pandect
