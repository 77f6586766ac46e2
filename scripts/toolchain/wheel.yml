# What builds and repairs the wheel. scripts/toolchain/wheel-requirements.txt adds the rest.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  # The build without ICU, which the wheel takes. ICU would add 13 MB, and need a newer system.
  - libxml2-16=2.15.4=hbdfff7e*
