"""The rulebook format, as validated types. ``docs/rulebooks.md`` describes it for people."""
