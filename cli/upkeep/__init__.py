"""The commands that work on the bot's database."""
