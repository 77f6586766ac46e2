#!/usr/bin/env bash
# Builds the kernels, checks them against the CPU and times them, with only CMake, nvcc and a C++ compiler.
# It needs the folder that `npm run cuda-kit` writes. Arguments go to cuda_bench, whose report is the only standard output.
set -euo pipefail
cd "$(dirname "$0")/.."

cmake -S src/bench/cuda/kit -B build/cuda-bench -DCMAKE_BUILD_TYPE=Release >&2
cmake --build build/cuda-bench --parallel "$(nproc)" >&2
exec build/cuda-bench/cuda_bench "$@"
