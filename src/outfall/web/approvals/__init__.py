"""Advance notices, approvals and findings on file for a property."""
