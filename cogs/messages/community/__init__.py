"""Messages about a server as a whole, and not one table."""
