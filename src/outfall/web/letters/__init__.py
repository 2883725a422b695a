"""Notices, citations and tickets: drafted, previewed, issued and kept."""
