"""Builds the wheel into the given folder, with its libraries and without this machine's paths."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import lief
from scikit_build_core.build import build_wheel

PLATFORM = f"manylinux_2_28_{os.uname().machine}"
TOOLS = Path(sys.prefix)
LIBRARIES = Path(".toolchain/main/lib").resolve()


def run(tool: str, *arguments: str | Path, **variables: str) -> None:
    # auditwheel looks for patchelf on PATH.
    path = os.pathsep.join([str(TOOLS / "bin"), os.environ["PATH"]])
    subprocess.run(
        [tool, *arguments], check=True, env={**os.environ, "PATH": path, "PYTHONNOUSERSITE": "1", **variables}
    )


def only_entry(folder: Path) -> Path:
    (entry,) = folder.iterdir()
    return entry


def stage_libraries(folder: Path) -> None:
    """Those that go into the wheel in another form than the build has them."""
    folder.mkdir()
    # This libxml2 needs no ICU. libarchive takes the one that lies beside it.
    shutil.copy(TOOLS / "lib/libxml2.so.16", folder)
    shutil.copy(LIBRARIES / "libarchive.so.13", folder)
    # Highway's one need of a newer libgcc is for printing 16-bit floats, which Pandect never does.
    highway = lief.ELF.parse(LIBRARIES / "libhwy.so.1")
    printer = highway.get_dynamic_symbol("__extendhfdf2")
    printer.binding = lief.ELF.Symbol.BINDING.WEAK
    printer.symbol_version.as_global()
    highway.find_version_requirement("libgcc_s.so.1").remove_aux_requirement("GCC_12.0.0")
    highway.write(folder / "libhwy.so.1")


def repair(wheel: Path, out: Path, staged: Path) -> None:
    # pyarrow brings these, for those who ask for Parquet.
    left_out = ["--exclude=libparquet.so.*", "--exclude=libarrow.so.*"]
    settings = ["--plat", PLATFORM, "--only-plat", "--zip-compression-level=1", *left_out]
    folders = f"{staged}{os.pathsep}{LIBRARIES}"
    run("auditwheel", "repair", *settings, "--wheel-dir", out, wheel, AUDITWHEEL_LD_LIBRARY_PATH=folders)


def forget_prefix(library: Path) -> None:
    """Conda writes its folder into a library, as the place of configuration files. The system's are used instead."""
    prefix = re.escape(bytes(TOOLS.parent)) + rb"/\w+"

    def shorten(string: re.Match[bytes]) -> bytes:
        return re.sub(prefix, b"", string[0]).ljust(len(string[0]), b"\0")

    library.write_bytes(re.sub(prefix + rb"[^\0]*", shorten, library.read_bytes()))


def main() -> None:
    out = Path(sys.argv[1])
    shutil.rmtree(out, ignore_errors=True)
    with tempfile.TemporaryDirectory() as folder:
        plain, staged, repaired, unpacked = (Path(folder, name) for name in ("plain", "staged", "repaired", "unpacked"))
        build_wheel(str(plain))
        stage_libraries(staged)
        repair(only_entry(plain), repaired, staged)
        run("wheel", "unpack", "--dest", unpacked, only_entry(repaired))
        for library in only_entry(unpacked).glob("pandect.libs/*"):
            forget_prefix(library)
        out.mkdir(parents=True)
        run("wheel", "pack", "--dest-dir", out, only_entry(unpacked))


if __name__ == "__main__":
    main()
