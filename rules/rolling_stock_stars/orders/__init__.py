"""Standing orders: their kinds, how they are set, and what they do."""
