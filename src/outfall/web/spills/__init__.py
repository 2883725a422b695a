"""Spills: whom to call now, and what must follow."""
