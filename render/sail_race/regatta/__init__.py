"""The pictures and words of the daily regatta."""
