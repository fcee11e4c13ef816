"""Private copies of a position, and the way from them back to the real table."""
