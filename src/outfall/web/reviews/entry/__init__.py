"""The forms in which a plan is entered, apart from its drainage models."""
