"""YAML and JSON files, read with every value left as text.

YAML's own guesses are wrong for a legal record: ``no`` becomes false, ``14:00`` becomes 840 and ``010`` becomes 8.
The reader of each field decides what its text means.
"""

import errno
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from outfall.readers.errors import InputError, quoted
from outfall.readers.text import decode

MAX_BYTES = 2_000_000
MAX_DEPTH = 40
MAX_VALUES = 200_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = {"", "~", "null", "Null", "NULL"}


def read_file(path: Path) -> bytes:
    """The bytes of a small file that a user named."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise InputError("There is no such file.", file=str(path)) from None
    except OSError as error:
        folder = error.errno != errno.ENAMETOOLONG and path.is_dir()
        cause = "This is a folder, not a file." if folder else f"The file cannot be read: {error.strerror}."
        raise InputError(cause, file=str(path)) from None
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 1_000_000} MB.", file=str(path))
    return data


def read_yaml(path: Path) -> Any:
    """The mappings, lists, text and nulls that the file holds."""
    try:
        return parse_yaml(decode(read_file(path)))
    except InputError as error:
        raise InputError(error.message, field=error.field, file=str(path)) from None


def parse_yaml(text: str) -> Any:
    """The one document in ``text``."""
    text = _undo_word_processor(text)
    try:
        return _parse(_expand_tabs(text, 4))
    except InputError:
        if "\t" not in text:
            raise
        # A tab may stand for the two columns of a dash and its space.
        return _parse(_expand_tabs(text, 2))


def parse_nodes(text: str) -> yaml.Node | None:
    """The same document with the line of each value. Only for text that :func:`parse_yaml` has taken."""
    for size in (4, 2):
        with suppress(yaml.YAMLError):
            return next(yaml.compose_all(_expand_tabs(_undo_word_processor(text), size), Loader=_LOADER), None)
    return None


def _expand_tabs(text: str, size: int) -> str:
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(size), text)


def _parse(text: str) -> Any:
    try:
        documents = [document for document in _Builder(text).documents() if document is not None]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = f"This is not valid YAML ({error.problem}). Check the indentation, colons, quotes and brackets."
        raise InputError(cause, field=f"line {mark.line + 1}" if mark else None) from None
    except yaml.YAMLError:
        raise InputError("The file holds a control character. Save it as plain text.") from None
    if len(documents) > 1:
        raise InputError("The file holds several documents parted by ---. Give each its own file.")
    return documents[0] if documents else None


def _undo_word_processor(text: str) -> str:
    """Plain line ends, spaces and quotes, where an editor put in its own."""
    text = re.sub(r"\r+\n?", "\n", text.replace("\ufeff", "").rstrip("\x1a"))
    text = re.sub("[\u00a0\u202f]", " ", text)
    text = re.sub(r"(?m)^```\w*$", "", text)  # The fence around a block that was pasted from a message.
    if text.lstrip().startswith(("{", "//")):
        text = re.sub(r"(?m)^[ \t]*//.*", "", text)
    whole_value = re.compile(
        r"(?m)(^|[:,\[{-] *)(?:\u201c([^\u201c\u201d\n]*)\u201d|\u2018([^\u2018\u2019\n]*)\u2019)(?= *(?:[:,\]}#]|$))"
    )
    if '"' in text:  # Beside straight quotes, curly ones are somebody's words.
        return text
    return whole_value.sub(lambda found: found[1] + json.dumps(found[2] or found[3] or ""), text)


class _Builder:
    """Builds values from parser events, so that depth and size are refused before they cost anything."""

    def __init__(self, text: str) -> None:
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.lines = text.splitlines()
        self.count = 0

    def documents(self) -> Iterator[Any]:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                yield self.value(event, 0)

    def value(self, event: Any, depth: int) -> Any:
        line = f"line {event.start_mark.line + 1}"
        before = self.count
        self.count += 1
        if depth > MAX_DEPTH:
            raise InputError(f"Values are nested more than {MAX_DEPTH} deep.", field=line)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError(f"Nothing above is marked &{event.anchor}.", field=line)
            value, size = self.anchors[event.anchor]
            self.count += size
        elif isinstance(event, yaml.ScalarEvent):
            value = None if event.value in _NULLS and not event.style else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)]
        else:
            value = self.mapping(depth)
        if self.count > MAX_VALUES:
            raise InputError(f"The file holds more than {MAX_VALUES:,} values.", field=line)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = (value, self.count - before)
        return value

    def mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        last: tuple[str, Any] | None = None
        for event in self.until(yaml.MappingEndEvent):
            line = f"line {event.start_mark.line + 1}"
            key = self.value(event, depth + 1)
            if not isinstance(key, str):
                raise InputError("A key must be a plain word.", field=line)
            held: Any = next(self.events)
            value = self.value(held, depth + 1)
            if last and value is None and not self.after(event).lstrip().startswith(":"):
                # Between braces, YAML cuts "March 2, 2026" and "1,250" at the comma and takes the rest for a key.
                mapping[last[0]] += ("," if self.after(last[1])[1:2].strip() else ", ") + key
                last = (last[0], event)
                continue
            if key in mapping:
                raise InputError(f"The key {quoted(key)} is given twice.", field=line)
            mapping[key] = value
            last = (key, held) if isinstance(value, str) and not getattr(held, "style", True) else None
        merged = mapping.pop("<<", None)
        return merged | mapping if isinstance(merged, dict) else mapping

    def after(self, event: Any) -> str:
        """The next few characters on the line on which ``event`` ends."""
        mark = event.end_mark
        return "".join(line[mark.column : mark.column + 20] for line in self.lines[mark.line : mark.line + 1])

    def until(self, end: type[yaml.Event]) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event
