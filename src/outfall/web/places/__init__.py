"""The people and properties that a town deals with."""
