# Names of fields, as the rules declare them.
game-ordinals = cell
words-steer = my heading is, my course is, make for, making for, first leg, start off, starting off, set off, setting off, hdg, tack, gybe, jibe, bear, bear away, bearing, course, direction, due, veer, aim, point, sail on, onward, onwards, set course, set sail, hard, change course, change heading, bring her round, bring her about, come round, swing round, swing, switch, switching, come about, point the boat, turn the boat
    .loose = go, going, turn, move, keep, hold, stay, continue, carry on, still, head, sail, bound
words-place = spot, slot, position, square
    .loose = start, take, pick
words-keep-heading = autopilot
    .loose = keep, hold, stay, steer, go, sail, head, heading
words-heading-e = right, eastward, eastwards, eastbound, easterly, ➡, →, ▶, 👉
words-heading-w = left, westward, westwards, westbound, westerly, ⬅, ←, ◀, 👈
words-heading-ne = n e, north e, n east, n / e, n . e, n - e, n + e, up right, upper right, top right, right up, up and right, up and to the right, northeastward, ↗
words-heading-nw = n w, north w, n west, n / w, n . w, n - w, n + w, up left, upper left, top left, left up, up and left, up and to the left, northwestward, ↖
words-heading-se = s e, south e, s east, s / e, s . e, s - e, s + e, down right, lower right, bottom right, right down, down and right, down and to the right, southeastward, ↘
words-heading-sw = s w, south w, s west, s / w, s . w, s - w, s + w, down left, lower left, bottom left, left down, down and left, down and to the left, southwestward, ↙
words-span-0 = until the wind changes, until the wind shifts, till the wind changes
