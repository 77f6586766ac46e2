# Compilers and libraries. `npm start` and `npm test` install them into .toolchain/main.
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Not gxx_linux-64, which exports -march flags that break the WebAssembly build.
  - gxx=15.3
  # The oldest C library that the wheel runs on.
  - sysroot_linux-64=2.28
  - emscripten=4.0.9
  - nodejs=24.16
  - cmake=4.4
  - ninja=1.13
  - clang-format=21.1
  - benchmark=1.9
  - cli11=2.7
  - cpp-httplib=0.43
  - eigen=5.0
  - flatbuffers=25.12
  - gtest=1.18
  - indicators=2.3
  # The other build links LZO, which is under the GPL.
  - libarchive=3.8=lgpl*
  - libboost-headers=1.91
  - libdeflate=1.26
  - libhwy=1.4
  - libiconv=1.18
  - libparquet=25.0
  - libxml2-devel=2.15
  - nlohmann_json=3.12
  - onnxruntime-cpp=1.24=*cpu
  # Only for its libpdfium.so.
  - pypdfium2=5.13
  - rapidjson=1.1.0.post20250205
  - xxhash=0.8
  - zlib=1.3
