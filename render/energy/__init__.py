"""Le Jeu de l'Énergie in pictures and words. The motif is the dials of the seventies."""
