"""What keeps a long history small, and quick to look things up in."""
