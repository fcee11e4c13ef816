"""Tables, seats, timers and the outbox, on SQLite. It knows no game by name, and nothing of Discord."""
