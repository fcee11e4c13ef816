"""A rehearsal's private messages."""
