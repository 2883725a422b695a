"""The record of a matter, for a hearing, a court or the public."""
