"""What belongs to one person: settings, notes, the download of their data, and its erasure."""
