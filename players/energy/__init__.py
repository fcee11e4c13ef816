"""Computer players for Le Jeu de l'Énergie."""
