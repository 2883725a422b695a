"""The town's hearings in one list, for whoever keeps a board's agenda."""
