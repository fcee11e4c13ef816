"""SSII in pictures and words: office towers at dusk."""
