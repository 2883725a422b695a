"""Whether a town's records are as they were written, and what is said when the disk is full."""
