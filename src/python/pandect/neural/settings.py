"""What shapes a run. The defaults, ranges and meanings are in src/model/neural/network_options.h."""

import json
from dataclasses import dataclass, fields, replace
from typing import Self


@dataclass(frozen=True)
class Settings:
    own: dict[str, object]
    """Every option that this kind of network has."""

    method: str
    epochs: float
    minutes: float
    schedule: str
    rate: float
    dropout: float
    batch: int
    thin_repeats: bool
    seed: int
    quantise: bool

    checkpoint: str
    head: str
    from_names: bool
    window: int
    later_windows: float
    head_rate: float

    vectors: str
    tune_vectors: bool
    dimensions: int
    features: str
    words: int
    sentences: int
    units: int
    average_from: int
    beam: int

    @classmethod
    def of(cls, options_json: str) -> Self:
        options = json.loads(options_json)
        values = {name.replace("-", "_"): value for name, value in options["values"].items()}
        values["own"] = {name.replace("-", "_"): options["values"][name] for name in options["own"]}
        return cls(**{field.name: values[field.name] for field in fields(cls)})

    @property
    def is_transformer(self) -> bool:
        return self.method == "transformer"

    @property
    def by_sentence(self) -> bool:
        return not self.is_transformer and self.features == "sentences"

    @property
    def unit(self) -> str:
        """What the training loop counts."""
        return "windows" if self.is_transformer else "documents"

    def shared_among(self, stages: int) -> Self:
        return replace(self, minutes=self.minutes / stages)

    def identity(self) -> dict[str, object]:
        """What must stay the same for a run to be resumed. Vectors count by their content, as part of the data."""
        free = ("recipe", "windows", "epochs", "minutes", "quantise", "vectors")
        kind = {} if self.is_transformer else {"method": self.method}
        return {**kind, **{name: value for name, value in self.own.items() if name not in free}}
