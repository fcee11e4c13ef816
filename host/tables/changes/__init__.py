"""What one transaction does to a loaded table. Nothing here takes a lock or commits."""
