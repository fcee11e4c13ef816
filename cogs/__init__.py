"""Discord and nothing else. Each module here is an extension, with one feature's commands and controls."""

import pkgutil

EXTENSIONS = [module.name for module in pkgutil.iter_modules(__path__, "cogs.") if not module.ispkg]
