"""Pictures and words for seasons and daily challenges."""
