"""Finding a game: people search, and the host seats them."""
