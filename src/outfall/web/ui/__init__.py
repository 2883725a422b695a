"""What every page shares: the layout, the styles, form fields and template tags."""
