"""The real bot process against a stand-in for Discord on 127.0.0.1."""
