"""A document's plain data, made fit for the fonts at hand."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from outfall.documents import fonts
from outfall.documents.text import STAND_IN, characters, clean

Node = TypeVar("Node")


def fit_to_print(document: Node) -> tuple[Node, bool]:
    """It, cleaned and with a stand-in for what no font can print, and whether it needs the machine's own fonts."""
    used: set[str] = set()

    def noted(text: str) -> str:
        text = clean(text)
        used.update(text if text.isascii() else characters(text))
        return text

    document = reworded(document, noted)
    unusual = fonts.missing(used, machine=False)
    if lost := fonts.missing(unusual, machine=True):
        document = reworded(document, lambda text: "".join(STAND_IN if c in lost else c for c in characters(text)))
    return document, unusual != lost


def reworded(node: Node, change: Callable[[str], str]) -> Node:
    """A document, or a piece of one, with ``change`` made to every text in it."""
    changed: Any = node
    if isinstance(node, str):
        changed = change(node)
    elif isinstance(node, list | tuple):
        changed = tuple(reworded(one, change) for one in node)
    elif is_dataclass(node) and not isinstance(node, type):
        changed = replace(node, **{one.name: reworded(getattr(node, one.name), change) for one in fields(node)})
    return changed  # type: ignore[no-any-return]
