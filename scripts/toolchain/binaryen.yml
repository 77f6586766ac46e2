# Emscripten's package pins a Binaryen too old for its own -O3 link, so a newer one lives apart.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
