# Des noms de champs, tels que les règles les déclarent : ils ne se traduisent pas.
game-ordinals = cell
