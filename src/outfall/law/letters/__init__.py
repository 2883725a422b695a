"""The wording of a letter, filled in from the rules for one case."""
