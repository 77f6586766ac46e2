# These are plain C++, which the tests run.
add_library(pandect_cuda_bench STATIC agreement.cpp check_small_models.cpp race_scoring.cpp race_training.cpp)
target_link_libraries(pandect_cuda_bench PUBLIC pandect_cuda pandect_made_up)
target_compile_options(pandect_cuda_bench PRIVATE -O1)
set_target_properties(pandect_cuda_bench PROPERTIES UNITY_BUILD ON)

if(PANDECT_CUDA)
    find_package(CUDAToolkit REQUIRED)
    add_executable(cuda_bench main.cpp cusparse_scorer.cpp)
    add_dependencies(cuda_bench pandect_gpu)
    target_compile_definitions(cuda_bench PRIVATE PANDECT_GPU_MODULE="$<TARGET_FILE:pandect_gpu>")
    target_link_libraries(cuda_bench PRIVATE pandect_cuda_bench CUDA::cusparse CUDA::cudart_static)
endif()
