"""Pages and terminal tables."""
