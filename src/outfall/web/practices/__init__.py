"""The best management practices and regulations that a town has adopted, which its letters can then require."""
