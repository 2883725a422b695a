"""A made-up town of any size, and how fast Outfall serves it."""
