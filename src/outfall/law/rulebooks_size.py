"""How much a rulebook may hold: aliases and named lists let small files stand for vast ones."""

from typing import Any

from outfall.readers.errors import InputError
from outfall.readers.yamlfile import MAX_CHARACTERS

MAX_VALUES = 300_000


class Size:
    def __init__(self) -> None:
        self.values = self.characters = 0

    def add(self, data: Any) -> None:
        waiting = [data]
        while waiting:
            value = waiting.pop()
            self.values += 1
            if isinstance(value, str):
                self.characters += len(value)
            elif value:
                waiting += [*value, *value.values()] if isinstance(value, dict) else value
            if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS:
                raise InputError(
                    f"Written out in full, the rulebook passes {MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters. "
                    "Use fewer aliases and lists, and take out files that are no part of it."
                )
