"""A document's plain data, made fit for the fonts at hand."""

from outfall.documents import fonts
from outfall.documents.record import Node, reworded
from outfall.documents.text import STAND_IN, characters, clean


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
