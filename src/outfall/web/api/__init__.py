"""Tokens, and the JSON API that they open."""
