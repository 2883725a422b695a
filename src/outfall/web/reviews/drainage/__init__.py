"""Entering a plan's existing and proposed drainage models."""
