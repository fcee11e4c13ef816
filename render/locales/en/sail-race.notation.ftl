# Names of fields, as the rules declare them.
game-ordinals = cell
