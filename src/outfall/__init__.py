"""Outfall runs a town's stormwater program under its own ordinance."""
