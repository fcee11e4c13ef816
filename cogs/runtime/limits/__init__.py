"""Limits on what we ask of Discord, and on what one person asks of us."""
