"""Rolling Stock Stars in pictures and words."""
