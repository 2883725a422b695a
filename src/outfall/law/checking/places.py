"""The file and line at which a key of a rulebook was written."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from outfall.law.schema.letters import BLANK, blank_name
from outfall.readers.text import decode
from outfall.readers.yamlfile import parse_nodes, read_file


@dataclass(frozen=True, order=True)
class Place:
    """The greater place is the likelier one."""

    has_word: bool
    depth: int
    """How many of the keys on the way to it this file has."""
    file: Path = field(compare=False)
    line: int = field(compare=False)


class Places:
    def __init__(self) -> None:
        self.roots: dict[Path, yaml.Node | None] = {}

    def best(self, files: list[Path], key: str, word: str = "") -> Place:
        """Of equals, the last file is the one whose value counts."""
        places = [self.within(file, key, word) for file in files]
        return max(places[::-1]) if any(one.depth for one in places) else places[0]

    def within(self, file: Path, key: str, word: str = "") -> Place:
        """The deepest of the dotted keys that the file has, or else the line beneath them that holds ``word``."""
        if file not in self.roots:
            self.roots[file] = parse_nodes(decode(read_file(file)))
        node, rest, depth, line = self.roots[file], f"{key}.", 0, 0
        while rest and node is not None:
            # A key may have dots of its own, as a section's number does.
            steps = [step for step in _children(node) if rest.startswith(f"{step[0]}.")]
            if steps:
                name, line, node = max(steps, key=lambda step: len(step[0]))
            elif rest.startswith("1.") and not isinstance(node, yaml.SequenceNode):
                name = "1"
            else:
                break
            rest, depth = rest[len(name) + 1 :], depth + 1
        found = next(_lines_with(node, word), None) if word and node is not None and not rest else None
        return Place(found is not None, depth, file, (line if found is None else found) + 1)


def _children(node: yaml.Node) -> Iterator[tuple[str, int, yaml.Node]]:
    if isinstance(node, yaml.SequenceNode):
        yield from ((str(number), item.start_mark.line, item) for number, item in enumerate(node.value, 1))
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _children(value) if key.value == "<<" else [(str(key.value), key.start_mark.line, value)]


def _lines_with(node: yaml.Node, word: str) -> Iterator[int]:
    if isinstance(node, yaml.ScalarNode):
        if node.value == word:
            yield node.start_mark.line
        for blank in (one for one in BLANK.finditer(node.value) if blank_name(one[1]) == word):
            # A block of text starts on the line below its key. Only the literal style keeps its line breaks.
            breaks = node.value.count("\n", 0, blank.start()) if node.style == "|" else 0
            yield node.start_mark.line + (node.style in ("|", ">")) + breaks
    for name, line, child in _children(node):
        yield from _lines_with(child, word)
        if name == word and isinstance(node, yaml.MappingNode):
            yield line
