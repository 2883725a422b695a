"""The reports that come with Outfall. Each has the name of its permit."""

from functools import cache
from pathlib import Path

from outfall.ms4.reports.schema import Outline
from outfall.readers.parts import build
from outfall.readers.yamlfile import read_yaml

_FOLDER = Path(__file__).parent


@cache
def outline(permit: str) -> Outline:
    """A state's file may reword a question under ``wording``."""
    data, known = dict(read_yaml(_FOLDER / f"{permit}.yaml")), read_yaml(_FOLDER / "questions.yaml")
    reworded = {name: known[name] | {"ask": ask} for name, ask in data.pop("wording", {}).items()}
    asked = {name for topic in data["topics"] for name in topic.get("questions", ())}
    return build(Outline, data | {"questions": {k: one for k, one in (known | reworded).items() if k in asked}})
