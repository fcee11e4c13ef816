"""Computer players for Sail Race."""
