"""The extensions that serve one person, at any table or none."""
