"""Slash commands: building them from data, translating them, and giving them to Discord."""
