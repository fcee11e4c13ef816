"""What `make run` starts: the bot if there is a token, otherwise the sandbox."""

import sys

from bot import load_settings
from cli.main import app

app(sys.argv[1:] or ["run" if load_settings().token else "sandbox"])
