"""Files legal documents under their topics, without the documents leaving your machine."""

from typing import TYPE_CHECKING

from ._core import version as __version__
from ._finder import Finder, missed_at_most
from ._finder_types import Issue
from ._learner import Learner, ShareRight, share_right, suggest_groups
from ._messages import DataWarning, Error
from ._model import Model, load
from ._options import methods
from ._reading import read
from ._types import Label, Prediction, ReadDocument, Topic

if TYPE_CHECKING:
    from ._classifier import Classifier

__all__ = [
    "Classifier",
    "DataWarning",
    "Error",
    "Finder",
    "Issue",
    "Label",
    "Learner",
    "Model",
    "Prediction",
    "ReadDocument",
    "ShareRight",
    "Topic",
    "__version__",
    "load",
    "methods",
    "missed_at_most",
    "read",
    "share_right",
    "suggest_groups",
]


def __getattr__(name: str) -> object:
    # scikit-learn takes a second to import, which `load` and the command should not wait for.
    if name != "Classifier":
        raise AttributeError(f"module 'pandect' has no attribute {name!r}")
    from ._classifier import Classifier

    return Classifier
