"""The extensions that open, play and run a table."""
