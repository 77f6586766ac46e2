option(PANDECT_CUDA "Compile the kernels with nvcc, for --device cuda and cuda_bench" OFF)

# All but module/ is plain C++, which every build compiles and the tests run.
file(GLOB host_sources CONFIGURE_DEPENDS *.cpp)
add_library(pandect_cuda STATIC ${host_sources})
target_link_libraries(pandect_cuda PUBLIC pandect_core PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(pandect_cuda PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(NOT PANDECT_CUDA)
    return()
endif()

if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    # The driver compiles the first for any GPU that the others do not suit.
    set(CMAKE_CUDA_ARCHITECTURES 75-virtual 80-real 90-real CACHE STRING "The GPUs to compile for")
endif()
enable_language(CUDA)

# The CUDA runtime is loaded only when a GPU is asked for.
add_library(pandect_gpu MODULE module/gpu.cu)
target_include_directories(pandect_gpu PRIVATE ../..)
# The C++ compiler's flags mean nothing to nvcc. As on the CPU, multiplications and additions are not fused.
set_target_properties(pandect_gpu PROPERTIES CUDA_STANDARD 20 CUDA_STANDARD_REQUIRED ON CUDA_EXTENSIONS OFF
                      COMPILE_OPTIONS "--fmad=false;-lineinfo;--Werror=cross-execution-space-call")
set_target_properties(pandect_gpu PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/share/pandect/modules)
