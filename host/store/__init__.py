"""The SQLite store: one writer, one reader, numbered migrations."""
