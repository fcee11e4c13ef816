"""Runner-up, the worked example of docs/adding-a-game.md. Only its tests register it."""
