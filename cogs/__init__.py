"""Discord and nothing else: commands, controls, messages and their delivery. No game is named here."""
