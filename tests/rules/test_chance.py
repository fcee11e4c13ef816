from collections import Counter

from rules.chance import Chance


def test_a_seed_gives_the_same_dice_everywhere():
    chance = Chance(bytes(range(16)))
    assert [chance.die() for _ in range(10)] == [5, 6, 1, 1, 5, 3, 3, 3, 4, 2]


def test_the_counter_is_all_that_needs_saving():
    first = Chance.named("saved")
    first.shuffled(range(30))
    resumed = Chance(first.seed, first.counter)
    assert [first.die() for _ in range(20)] == [resumed.die() for _ in range(20)]


def test_shuffles_are_even():
    chance = Chance.named("even")
    counts = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6 and all(900 < count < 1100 for count in counts.values())


def test_a_fork_leaves_its_parent_alone():
    parent = Chance.named("parent")
    child = parent.fork("child")
    child.die()
    assert parent.counter == 0 and child.seed != parent.seed
