"""The shapes of results. They are plain dictionaries, with the fields of the command line's JSON."""

from typing import Literal, NotRequired, TypedDict


class Topic(TypedDict):
    id: str
    name: str
    uri: NotRequired[str]
    path: NotRequired[list["Topic"]]
    """Its ancestors, root first, if the model has a hierarchy."""


class Evidence(TypedDict):
    text: str
    weight: float
    start: int
    end: int
    repeats: list[list[int]]
    kind: NotRequired[Literal["attention"]]


class BestPassage(TypedDict):
    start: int
    end: int
    page: NotRequired[int]


class Label(Topic):
    score: float
    assigned: bool
    evidence: NotRequired[list[Evidence]]
    passage: NotRequired[BestPassage]


class WordCounts(TypedDict):
    read: int
    known: int
    skipped: NotRequired[int]
    """Those of a cover in front of the document."""


class Coverage(TypedDict):
    windows: int
    words_read: int
    words: int


class LabelledPassage(TypedDict):
    start: int
    end: int
    labels: list[Label]


class Prediction(TypedDict):
    labels: list[Label]
    passages: NotRequired[list[LabelledPassage]]
    words: WordCounts
    reason: NotRequired[str]
    """Why nothing is assigned."""
    need: NotRequired[Literal["lexicon"]]
    """The text seems to be in another language than the model's English, and no lexicon was given."""
    language: NotRequired[str]
    """The text's language, if it was read through the lexicon."""
    neural: NotRequired[Coverage]


class ReadDocument(TypedDict):
    id: str
    text: NotRequired[str]
    warnings: NotRequired[list[str]]
    error: NotRequired[str]
    """In place of the text and the warnings."""
    parent: NotRequired[str]
    """The id of the message, archive or other file that it lies in."""


class Disclosure(TypedDict):
    place: Literal["card", "label", "word"]
    text: str


class OptionInfo(TypedDict):
    name: str
    kind: Literal["whole", "number", "choice", "flag", "text"]
    default: str | float | bool | None
    help: str
    range: NotRequired[list[float]]
    choices: NotRequired[list[str]]


class MethodInfo(TypedDict):
    name: str
    summary: str
    network: bool
    options: list[OptionInfo]
