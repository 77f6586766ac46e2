"""Trains neural networks with PyTorch. It needs the extra "neural"."""

import os
from collections.abc import Sequence

from .. import _core
from .._extras import announce_extras
from .._messages import Error
from .._options import OptionValue, as_settings
from .console import pass_on

__all__ = ["fine_tune"]

_Path = str | os.PathLike[str]


def fine_tune(data: _Path | Sequence[_Path], out: _Path, **options: OptionValue | Sequence[_Path]) -> None:
    """Does what `pandect fine-tune` does. The options are its flags, such as `method="cnn"` or `minutes=10`."""
    lists = {"data": data, **{name: options.pop(name, None) or [] for name in ("dev", "label_languages")}}
    request = [
        f"{name.replace('_', '-')}={value}"
        for name, values in lists.items()
        for value in (values if isinstance(values, list | tuple) else [values])
    ]
    run([*request, *(f"{name}={value}" for name, value in as_settings({**options, "out": out}).items())])


def run(request: Sequence[str]) -> dict[str, object]:
    """`request` is a `NetworkRequest` as words. Gives the run's figures, for a study's report."""
    announce_extras()
    job = _core.NetworkJob([os.fsencode(word) for word in request], pass_on)
    try:
        # PyTorch takes seconds to import, which a mistyped option or a bad file should not wait for.
        from .job import train_network

        return train_network(job)
    except ModuleNotFoundError as missing:
        raise Error(
            f'training a network needs {missing.name}; install the wheel with its extra "neural", '
            "or run npm run setup-python in a checkout"
        ) from None
