"""What pip calls to install from a checkout or a git URL. The compilers and the page come from `npm run wheel`."""

import shutil
import subprocess
from pathlib import Path


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    if shutil.which("node") is None:
        raise SystemExit("Building Pandect from source needs Node 20 or later. A released wheel needs nothing.")
    subprocess.run(["node", "scripts/run.mjs", "wheel"], check=True)
    (wheel,) = Path("build/wheel").glob("*.whl")
    shutil.copy(wheel, wheel_directory)
    return wheel.name
