"""Müll + Money in pictures and words. The motif is brick and hazard tape."""
