"""The daily challenge: its days, attempts and results."""
