"""What belongs to a server: its settings, its results and its ratings."""
