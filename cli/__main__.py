"""What `make run` starts: the bot if there is a token, otherwise the sandbox."""

from bot import load_settings
from cli.main import app

app(["run" if load_settings().token else "sandbox"])
