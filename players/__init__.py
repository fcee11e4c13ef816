"""Computer players. Each sees one seat's view and nothing else."""
