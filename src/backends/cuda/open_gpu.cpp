#include "backends/cuda/open_gpu.h"

#include <dlfcn.h>

#include "backends/cuda/module/gpu.h"
#include "base/error.h"

namespace pandect::cuda {

std::unique_ptr<Device> open_gpu(const std::filesystem::path& module_file) {
    if (!std::filesystem::exists(module_file)) {
        throw Error("this build has no CUDA, so it cannot use a GPU; in a checkout, `npm run cuda` adds it");
    }
    void* module = dlopen(module_file.c_str(), RTLD_NOW);
    void* function = module == nullptr ? nullptr : dlsym(module, "pandect_open_gpu");
    if (function == nullptr) throw Error(std::string("the CUDA module cannot be loaded: ") + dlerror());
    return std::unique_ptr<Device>(reinterpret_cast<decltype(&pandect_open_gpu)>(function)());
}

}  // namespace pandect::cuda
