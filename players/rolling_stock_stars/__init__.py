"""Computer players for Rolling Stock Stars."""
