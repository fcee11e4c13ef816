"""Lobbies, moves, votes, seats and the log: what can be asked of a table, and what its timers do."""
