ending-unfinished = The game was ranked as it stood.
