"""The game contract and a package for each game. Pure Python that reads only its own data."""
