"""A plan, checked against the standards of a rulebook."""
