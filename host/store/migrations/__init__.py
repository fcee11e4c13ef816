"""The schema: numbered SQL scripts, and the Python functions that they call."""
