"""Complaints that are not cases yet: those that residents sent, and those from another system."""
