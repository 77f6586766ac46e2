# Emscripten's package pins Clang 21, whose clang-tidy spends most of its time checking the libraries' headers.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - actionlint=1.7
  - clang-tools=22.1
  # For the compiler's own headers, such as stddef.h.
  - clang-22=22.1
