"""Le Jeu de l'Énergie: fill a programme of 15 units and hold 100, on a market that everyone moves."""
