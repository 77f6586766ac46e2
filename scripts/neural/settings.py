"""What shapes a run, and the methods and recipes that preset it."""

from dataclasses import asdict, dataclass, replace

TRANSFORMER = "transformer"

_OF_TRANSFORMERS = {"checkpoint", "head", "from_names", "window", "windows", "later_windows", "head_rate"}
_OF_TREES = {"children", "levels", "beam"}
_OF_WORDS = {"method", "vectors", "tune_vectors", "dimensions", "features", "words", "sentences", "mask_digits"}
_OF_WORDS |= {"min_df", "max_terms", "stop_words", "units", "average_from"}


@dataclass(frozen=True)
class Settings:
    """The defaults learn fastest from a small encoder on a CPU."""

    checkpoint: str = "sentence-transformers/all-MiniLM-L6-v2"
    head: str = "attention"
    from_names: bool = True
    window: int = 128
    windows: int = 4
    later_windows: float = 0.1
    thin_repeats: bool = False
    schedule: str = "falling"
    rate: float = 3e-4
    head_rate: float = 3e-3
    """0 gives the head the encoder's rate."""
    dropout: float = 0
    batch: int = 16
    seed: int = 0
    epochs: float = 5
    minutes: float = 0
    """0 sets no cap."""
    quantise: bool = True

    method: str = TRANSFORMER
    vectors: str = ""
    tune_vectors: bool = False
    dimensions: int = 300
    features: str = "words"
    words: int = 300
    sentences: int = 300
    mask_digits: bool = False
    min_df: int = 2
    max_terms: int = 0
    """0 keeps all."""
    stop_words: str = ""
    units: int = 256
    average_from: int = 0
    """An epoch, counted from 1. 0 averages none."""
    children: int = 8
    levels: int = 0
    """0 takes as few as the labels allow."""
    beam: int = 32

    @property
    def is_transformer(self) -> bool:
        return self.method == TRANSFORMER

    @property
    def by_sentence(self) -> bool:
        return not self.is_transformer and self.features == "sentences"

    @property
    def unit(self) -> str:
        """What the training loop counts."""
        return "windows" if self.is_transformer else "documents"

    def shared_among(self, stages: int) -> "Settings":
        return replace(self, minutes=self.minutes / stages)

    def heeds(self, name: str) -> bool:
        if name in _OF_TREES:
            return self.method == "attentionxml"
        return name not in (_OF_WORDS if self.is_transformer else _OF_TRANSFORMERS)

    def identity(self) -> dict[str, object]:
        """What must stay the same for a run to be resumed. Vectors count by their content, as part of the data."""
        free = ("windows", "epochs", "minutes", "quantise", "vectors")
        return {name: value for name, value in asdict(self).items() if name not in free and self.heeds(name)}


_LIM = Settings(schedule="steady", rate=1e-3, batch=32, epochs=50, later_windows=0)

METHODS = {
    name: replace(settings, method=name)
    for name, settings in {
        TRANSFORMER: Settings(),
        "vector-mlp": replace(_LIM, units=128, rate=3e-3),
        "cnn": _LIM,
        "ngram-cnn": replace(_LIM, units=100, dropout=0.5),
        "lstm": replace(_LIM, rate=3e-3),
        "bilstm": replace(_LIM, rate=3e-3),
        "han": replace(_LIM, units=50, features="sentences", tune_vectors=True, rate=3e-3),
        "attentionxml": replace(_LIM, words=500, rate=3e-3, dropout=0.5, epochs=30, average_from=5, tune_vectors=True),
    }.items()
}

_KAMPILI = Settings(
    head="cls",
    from_names=False,
    window=512,
    windows=1,
    later_windows=0,
    schedule="plateau",
    head_rate=0,
    batch=8,
    epochs=20,
)

RECIPES = {
    "quick": Settings(),
    "greek-bert": replace(_KAMPILI, checkpoint="nlpaueb/bert-base-greek-uncased-v1", rate=5e-6, dropout=0.1),
    # It has no public name, so the user gives its folder.
    "greek-legal-bert": replace(_KAMPILI, checkpoint="", rate=4e-5, dropout=0.2),
    "greek-attentionxml": replace(METHODS["attentionxml"], mask_digits=True, dimensions=100, units=512, rate=1e-3),
}
