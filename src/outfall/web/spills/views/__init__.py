"""The pages: taking a spill, following it up, and the town's phone numbers."""
