"""The checklist that leads a new town through setting up."""
