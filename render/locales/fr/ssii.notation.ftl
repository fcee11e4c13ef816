# Des noms de champs, tels que les règles les déclarent : ils ne se traduisent pas.
game-named-fields = rounds delay signing each term penalty their_penalty
game-ordinals = card rank promote
