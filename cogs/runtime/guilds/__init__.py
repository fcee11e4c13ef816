"""What Discord says of a server: its channels, its threads and its members."""
