"""Who races. The first is the one that the ratios refer to."""

import sys
from dataclasses import dataclass

from common import HELPER
from racing.processes import Command

PYTHON = [sys.executable, "-s", "-m"]


@dataclass(frozen=True)
class Contestant:
    title: str
    # Pandect's method and its trees, or a module of racing.peers and its variant.
    arguments: tuple[str, ...]
    packages: tuple[str, ...] = ()
    note: str = ""
    needs_labels: bool = False

    @property
    def is_peer(self) -> bool:
        return bool(self.packages)

    @property
    def reads_text(self) -> bool:
        return self.arguments == ("auto",)

    @property
    def program(self) -> Command:
        return [*PYTHON, "racing.peer"] if self.is_peer else [HELPER]


OMIKUJI = ("omikuji==0.5.2",)
FASTTEXT = ("fasttext==0.9.3",)
LIBMULTILABEL = ("libmultilabel==0.10.0", "liblinear-multicore==2.50.0", "sparsekmeans==0.3.1")
FROM_WORDS = "trains from a file of folded words, and scores such words; its model holds its vocabulary"

FROM_TEXT = "trains from the raw file to the saved model, as a whole command; it scores from words and features"

ROSTER = {
    "auto": Contestant("Pandect auto", ("auto",), note=FROM_TEXT),
    "auto-names": Contestant("Pandect auto, with names", ("auto",), needs_labels=True),
    "bonsai": Contestant("Pandect bonsai", ("bonsai",)),
    "bonsai-1": Contestant("Pandect bonsai, 1 tree", ("bonsai", "1")),
    "parabel": Contestant("Pandect parabel", ("parabel",)),
    "svm": Contestant("Pandect svm", ("svm",)),
    "pecos": Contestant("PECOS XR-Linear", ("pecos",), ("libpecos==1.2.8",)),
    "napkinxc": Contestant("napkinXC", ("napkinxc",), ("napkinxc==0.7.2",), "writes its model while it trains"),
    "omikuji": Contestant("omikuji Parabel", ("omikuji",), OMIKUJI),
    "omikuji-bonsai": Contestant("omikuji Bonsai", ("omikuji", "bonsai"), OMIKUJI),
    "fasttext-hs": Contestant("fastText hs", ("fasttext", "hs"), FASTTEXT, FROM_WORDS),
    "libmultilabel": Contestant("LibMultiLabel tree", ("libmultilabel",), LIBMULTILABEL),
    "fasttext": Contestant("fastText ova", ("fasttext", "ova"), FASTTEXT, FROM_WORDS),
    "linearsvc": Contestant("LinearSVC", ("linear_svc",), ("scikit-learn==1.9.1",)),
}
# The race from raw text, which is no row of the main table.
TEXT = "text"
