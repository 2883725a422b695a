"""Cases: their parties, their entries, and the dockets that follow from them."""
