# Tesseract, for scans. It is apart from environment.yml since it needs another build of libarchive, and is not shipped.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - tesseract=5.5
