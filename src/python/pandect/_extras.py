"""Tells the core where pip has put the large optional libraries."""

import os
from importlib.util import find_spec
from pathlib import Path


def _folder_of(package: str) -> Path | None:
    spec = find_spec(package)
    return Path(spec.origin).parent if spec and spec.origin else None


def announce_extras() -> None:
    if onnx_runtime := _folder_of("onnxruntime"):
        for library in onnx_runtime.glob("capi/libonnxruntime.so*"):
            os.environ.setdefault("PANDECT_ONNXRUNTIME", str(library))
    if arrow := _folder_of("pyarrow"):
        os.environ.setdefault("PANDECT_ARROW", str(arrow))
