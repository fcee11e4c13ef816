"""Carries the items of the outbox to Discord."""
