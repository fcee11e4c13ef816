"""Rolling Stock Stars, by Björn Rabenstein."""
