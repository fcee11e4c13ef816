"""The extensions that serve a whole server."""
