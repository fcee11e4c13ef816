"""Pictures of more than one position: the final chart, the animated replay, and what has changed."""
