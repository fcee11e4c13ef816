# Names of fields, as the rules declare them.
game-named-fields = rounds delay signing each term penalty their_penalty
game-ordinals = card rank promote
