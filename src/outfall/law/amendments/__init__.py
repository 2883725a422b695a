"""A rulebook that changes by date: its versions, and which of them governs a step."""
