"""Computer players for Müll + Money."""
