from rules.chance import Chance


class Scripted(Chance):
    """Gives these dice and these shuffles in order, then goes on by chance."""

    def __init__(self, dice=(), shuffles=()):
        super().__init__(Chance.named("scripted").seed)
        self.dice, self.shuffles = list(dice), list(shuffles)

    def die(self, faces=6):
        return self.dice.pop(0) if self.dice else super().die(faces)

    def shuffled(self, items):
        """A scripted shuffle names the top of the pile. The rest follows in its given order."""
        if not self.shuffles:
            return super().shuffled(items)
        top, rest = list(self.shuffles.pop(0)), list(items)
        for item in top:
            rest.remove(item)
        return top + rest
