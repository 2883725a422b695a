"""A rulebook in plain words, for the town attorney. Every sentence is made from the rule that the engine runs."""
