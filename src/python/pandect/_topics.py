"""Topics and lists of names, as the core takes them."""

from collections.abc import Iterable, Mapping, Sequence

from ._documents import is_missing

TopicSource = str | Mapping[str, object]
"""A name, or a mapping with any of "id", "name", "parent", "description", "uri" and "synonyms"."""


def _field(value: object) -> str:
    # A table's column of whole numbers turns to floats where a cell is empty.
    return "" if is_missing(value) else str(int(value) if isinstance(value, float) and value.is_integer() else value)


def topics_for_core(topics: Iterable[TopicSource] | None) -> list[list[str]]:
    """Each as its id, name, parent, description and URI, and then its synonyms."""
    if isinstance(topics, str):
        raise TypeError("topics must be a list of names, not one string")
    rows = []
    for topic in topics or []:
        fields: Mapping[str, object] = {"name": topic} if isinstance(topic, str) else topic
        own_id, *others = (_field(fields.get(field)) for field in ("id", "name", "parent", "description", "uri"))
        given = fields.get("synonyms")
        synonyms = given if isinstance(given, list | tuple) else _field(given).split("|")
        rows.append([own_id or others[0], *others, *filter(None, map(_field, synonyms))])
    return rows


def lines_of(words: Sequence[str] | None) -> str | None:
    return words if words is None or isinstance(words, str) else "\n".join(words)
