"""What a finder takes and gives. All are plain dictionaries, and can be stored as JSON."""

from typing import NotRequired, TypedDict


class Place(TypedDict):
    start: int
    end: int
    page: NotRequired[int]


class Passage(Place):
    key: str
    version: str
    """Of the document's text. A verdict that has it holds for no other text."""
    score: NotRequired[float]


class Verdict(TypedDict):
    """Without a start and an end, it is about the whole document."""

    key: str
    relevant: bool
    start: NotRequired[int]
    end: NotRequired[int]
    version: NotRequired[str]


class Sample(TypedDict):
    seed: str
    size: int
    among: list[str]


class Issue(TypedDict, total=False):
    query: str
    example: str
    kind: str
    verdicts: list[Verdict]
    samples: list[Sample]


class Match(TypedDict):
    key: str
    places: list[Place]


class Plan(TypedDict):
    size: int
    among: int
    missed: int
    recall: int | None
    confidence: int


class Find(TypedDict):
    key: str
    after: int
    """How many passages had been judged by then."""
    passages: list[Place]


class Uncovered(TypedDict):
    key: str
    cause: str


class SampleProgress(TypedDict):
    drawn: list[str]
    left: list[str]
    relevant: int


class Bound(TypedDict):
    confidence: int
    others: int
    missed: int
    recall: int | None


class Standing(TypedDict):
    read: int
    found: list[Find]
    remaining: int
    uncovered: list[Uncovered]
    sample: SampleProgress | None
    bound: Bound | None
    statement: str
