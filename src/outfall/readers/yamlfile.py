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
from typing import Any, NamedTuple

import yaml

from outfall.readers.errors import InputError, quoted
from outfall.readers.text import decode, lines_of

MAX_BYTES = 2_000_000
MAX_DEPTH = 40
MAX_VALUES = 200_000
MAX_CHARACTERS = 5_000_000
"""Depth, values and characters are counted as if each alias were written out."""
TOO_LARGE = f"The file is larger than {MAX_BYTES // 1_000_000} MB."
TOO_DEEP = f"Values are nested more than {MAX_DEPTH} deep."

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = {"", "~", "null", "Null", "NULL"}
_PAIR = re.compile(r"\\\\|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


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
        raise InputError(TOO_LARGE, file=str(path))
    return data


def read_yaml(path: Path) -> Any:
    """The mappings, lists, text and nulls that the file holds."""
    try:
        return parse_yaml(decode(read_file(path)))
    except InputError as error:
        raise InputError(error.message, field=error.field, file=str(path)) from None


def parse_yaml(text: str) -> Any:
    """The one document in ``text``."""
    if len(text) > MAX_BYTES:
        raise InputError(TOO_LARGE)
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
            return next(
                yaml.compose_all(_expand_tabs(_join_pairs(_undo_word_processor(text)), size), Loader=_LOADER), None
            )
    return None


def _expand_tabs(text: str, size: int) -> str:
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(size), text)


def _parse(text: str) -> Any:
    try:
        documents = [document for document in _Builder(text).documents() if document is not None]
    except yaml.MarkedYAMLError as error:
        if "escape code" in str(error.problem) and (joined := _join_pairs(text)) != text:
            return _parse(joined)
        mark = error.problem_mark or error.context_mark
        cause = f"This is not valid YAML ({error.problem}). Check the indentation, colons, quotes and brackets."
        cause = TOO_DEEP if "nesting depth" in cause else cause  # The scanner looks ahead, and has its own limit.
        raise InputError(cause, field=f"line {mark.line + 1}" if mark else None) from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError("The file holds a control character. Save it as plain text.") from None
    if len(documents) > 1:
        raise InputError("The file holds several documents parted by ---. Give each its own file.")
    return documents[0] if documents else None


def _join_pairs(text: str) -> str:
    """JSON writes a rare character as two escapes, which YAML refuses."""
    return _PAIR.sub(lambda pair: pair[0] if pair[0] == "\\\\" else json.loads(f'"{pair[0]}"'), text)


def _undo_word_processor(text: str) -> str:
    """Plain line ends, spaces and quotes, where an editor put in its own."""
    text = "\n".join(lines_of(text.replace("\ufeff", "")))
    text = re.sub("[\u00a0\u202f]", " ", text)
    text = re.sub(r"(?m)^```\w*$", "", text)  # The fence around a block that was pasted from a message.
    if text.lstrip().startswith(("{", "//")):
        text = re.sub(r"(?m)^[ \t]*//.*", "", text)
    whole_value = re.compile(
        r"(?m)(^|[:,\[{-] *)(?:\u201c([^\u201c\u201d\n]*)\u201d|\u2018([^\u2018\u2019\n]*)\u2019)(?= *(?:[:,\]}#]|$))"
    )
    if '"' in text:  # Beside straight quotes, curly ones are somebody's words.
        return text
    return whole_value.sub(lambda found: found[1] + json.dumps(found[2] or found[3] or "", ensure_ascii=False), text)


class _Anchored(NamedTuple):
    value: Any
    values: int
    characters: int
    height: int


class _Builder:
    """Builds values from parser events, so that depth and size are refused before they cost anything."""

    def __init__(self, text: str) -> None:
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self.anchors: dict[str, _Anchored] = {}
        self.lines = text.splitlines()
        self.values = self.characters = self.deepest = 0

    def documents(self) -> Iterator[Any]:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                yield self.value(event, 0)

    def value(self, event: Any, depth: int) -> Any:
        line = f"line {event.start_mark.line + 1}"
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = depth
        if isinstance(event, yaml.AliasEvent):
            if not (anchored := self.anchors.get(event.anchor or "")):
                raise InputError(f"Nothing above is marked &{event.anchor}.", field=line)
            self.count(line, anchored.values, anchored.characters, depth + anchored.height)
            value = anchored.value
        elif isinstance(event, yaml.ScalarEvent):
            self.count(line, 1, len(event.value), depth)
            value = None if event.value in _NULLS and not event.style else event.value
        else:
            self.count(line, 1, 0, depth)
            if isinstance(event, yaml.SequenceStartEvent):
                value = [self.value(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)]
            else:
                value = _merged(self.mapping(depth), line)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            size = self.values - values, self.characters - characters, self.deepest - depth
            self.anchors[event.anchor] = _Anchored(value, *size)
        self.deepest = max(self.deepest, deepest)
        return value

    def count(self, line: str, values: int, characters: int, deepest: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = deepest
        if deepest > MAX_DEPTH:
            raise InputError(TOO_DEEP, field=line)
        if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS:
            most = f"{MAX_VALUES:,} values" if self.values > MAX_VALUES else f"{MAX_CHARACTERS:,} characters"
            raise InputError(f"Written out in full, the file holds more than {most}.", field=line)

    def mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        tails: dict[str, list[str]] = {}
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
                tails.setdefault(last[0], []).append(("," if self.after(last[1])[1:2].strip() else ", ") + key)
                last = (last[0], event)
                continue
            if key in mapping:
                raise InputError(f"The key {quoted(key)} is given twice.", field=line)
            mapping[key] = value
            last = (key, held) if isinstance(value, str) and not getattr(held, "style", True) else None
        return mapping | {key: mapping[key] + "".join(tail) for key, tail in tails.items()}

    def after(self, event: Any) -> str:
        """The next few characters on the line on which ``event`` ends."""
        mark = event.end_mark
        return "".join(line[mark.column : mark.column + 20] for line in self.lines[mark.line : mark.line + 1])

    def until(self, end: type[yaml.Event]) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event


def _merged(mapping: dict[str, Any], line: str) -> dict[str, Any]:
    """Its own keys win over those that ``<<`` brings in, and of several, the earlier over the later."""
    if (given := mapping.pop("<<", None)) is None:
        return mapping
    merged: dict[str, Any] = {}
    for source in reversed(given) if isinstance(given, list) else [given]:
        if not isinstance(source, dict):
            raise InputError("What follows << must be keys with their values, such as *name.", field=line)
        merged |= source
    return merged | mapping
