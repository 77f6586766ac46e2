# nvcc, for compiling src/backends/cuda where there is no GPU. These are the smallest packages that hold what it needs:
# the host compiler is the main environment's.
channels:
  - conda-forge
dependencies:
  - cuda-version=13.0
  - cuda-nvcc-impl
  - cuda-cudart-dev
  - libcusparse-dev
