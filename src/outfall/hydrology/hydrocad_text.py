"""A draft as a model file, with each gap and note as a comment beside its node."""

import json
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from outfall.hydrology.hydrocad import Draft
from outfall.hydrology.reading import UNFINISHED

_WIDTH = 116


def model_file(draft: Draft) -> str:
    remarks: dict[str | None, list[str]] = defaultdict(list)
    for gap in draft.gaps:
        unnamed = "".join(f", {key}" for key in gap.keys[:3] if key not in gap.why)
        remarks[gap.node].append(f"TO ENTER (section at line {gap.line}{unnamed}). {gap.why}")
    for note in draft.notes:
        remarks[note.node].append(note.message)
    lists = {key: draft.model[key] for key in ("catchments", "reaches", "ponds") if key in draft.model}
    listed = {node["id"] for nodes in lists.values() for node in nodes}
    lines = [*_comment("A draft from a HydroCAD project. Confirm it against the printed report.")]
    if draft.gaps:
        lines += _comment(f'{summary(draft)} Deal with each line marked TO ENTER, then delete "{UNFINISHED}: true".')
    for name, texts in remarks.items():
        for text in texts if name not in listed else ():
            lines += _comment(f"{name}: {text}" if name else text)
    lines += [f"{key}: {_inline(value)}" for key, value in draft.model.items() if key not in lists]
    for key, nodes in lists.items():
        lines += ["", f"{key}:"]
        for node in nodes:
            first, *rest = _block(node, "    ")
            comments = [line for text in remarks[node["id"]] for line in _comment(text, "    ")]
            lines += [f"  - {first.lstrip()}", *comments, *rest]
    return "\n".join(lines)


def summary(draft: Draft) -> str:
    """One sentence that names what is left."""
    names = [name or "the project's settings" for name in dict.fromkeys(gap.node for gap in draft.gaps)]
    return f"This draft will not run yet. Left for you to enter: {', '.join(names)}."


def _block(data: dict[str, Any], indent: str) -> Iterator[str]:
    for key, value in data.items():
        if not isinstance(value, list):
            yield f"{indent}{key}: {_inline(value)}"
            continue
        yield f"{indent}{key}:"
        for item in value:
            if isinstance(item, dict) and "stage_area" in item:
                first, *rest = _block(item, f"{indent}    ")
                yield from (f"{indent}  - {first.lstrip()}", *rest)
            else:
                yield f"{indent}  - {_inline(item)}"


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_inline(key)}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, float):
        return f"{value:.10g}"
    if isinstance(value, str) and re.fullmatch(r"\w[\w-]*", value, re.ASCII) and value.lower() != "null":
        return value
    return _legal(json.dumps(value, ensure_ascii=False))


def _comment(text: str, indent: str = "") -> list[str]:
    first, later = f"{indent}# ", f"{indent}#   "
    return textwrap.wrap(_legal(text), _WIDTH, initial_indent=first, subsequent_indent=later, break_on_hyphens=False)


def _legal(text: str) -> str:
    """YAML refuses these two characters anywhere in a file."""
    return re.sub("[\ufffe\uffff]", "\ufffd", text)
