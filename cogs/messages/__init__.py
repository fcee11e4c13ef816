"""What is shown: the table, the lobby, the panel, the ending, and forms as controls."""
