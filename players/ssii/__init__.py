"""Computer players for SSII."""
