"""The money on a case as its staff keep it: each party's accounts, line by line, and what may be entered next."""
