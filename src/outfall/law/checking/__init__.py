"""Writing a rulebook: a copy to start from, a schema for editors, and a check of the result."""
