"""The rulebook format, as validated types. ``docs/reference/rulebook-format.md`` describes it for people."""
