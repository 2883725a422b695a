"""Three made-up towns, each under a shipped rulebook. Their stories are in ``towns``."""
