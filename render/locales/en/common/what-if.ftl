## A rehearsal

button-what-if = What if…
    .position = What if, from here…
what-if = ### 💭 What if…
    .about = -# A private copy, not the real game. Try moves for any seat: nobody else sees them.
    .position = -# A private copy of the position after move { $move }. Try moves for any seat.
    .moved-on = ⚠️ **The real table has moved on** since you began this. Start again to catch up.
    .over = ⚠️ **The real game is over.**
    .invented = { $line } *(invented)*
    .invented-sum = 🔮 What { $name } keeps concealed is not shown. In this copy, it starts equal to yours.
    .invented-hand = 🔮 **Invented:** what { $name } holds or has chosen in secret here is not the real thing.
    .partly-invented = -# 🔮 Whatever is drawn or rolled in this copy is invented: the real game will differ.
    .differences = **Against the real position**
    .differences-then = **Against the real position when you began**
    .own-move = ▶ **{ $what }**
    .other-move = ▶ For { $name }: **{ $what }**
    .waiting = This copy waits for { $names }. Let them pass, or move for them.
    .ended = 🏁 The game would end here. First: { $names }.
    .no-hints = -# Hints are off, so the others only pass or make a harmless move, unless you move for them.
    .to-play = -# Try your move here. You can then play it for real.
    .to-plan = -# Reach your turn here and make your move. You can then leave it for when your turn really comes.
what-if-picture = What if…
    .real = not the real game
    .invented = partly invented
    .hand = invented hand
what-if-seat = Moving for { $name }
    .own = Moving for yourself ({ $name })
    .awaited = Has a decision to make
button-others-pass = Others pass
    .answer = Others answer
button-step-back = Step back
button-start-again = Start again
button-real-game = Back to the real game
    .replay = Back to the replay
    .rehearsal = Back to What if…
refusal-rehearsal-full = A rehearsal holds at most { $most } moves. Step back, or start again.
refusal-no-rehearsal = That rehearsal is no longer kept. Tap “What if…” for a new one.
refusal-rehearsal-changed = That control is from an earlier point of your rehearsal, so it did nothing.
refusal-nothing-rehearsed = Make a move for yourself in the rehearsal first.

## Playing it

button-for-real = Play this for real…
    .sure = { $count ->
        [one] Play this move for real
       *[other] Play these { $count } moves for real
    }
for-real = ### Play this in the real game?
    .rest = -# The rest of your rehearsal is not played: it follows a reveal or someone else’s decision.
    .played = ✅ { $count ->
        [one] Your move was played
       *[other] Your { $count } moves were played
    } in the real game.
    .refused = ⚠️ **Nothing was played.** { $reason }

## Leaving it

button-plan = Play this when my turn comes…
    .any = Leave this plan
    .strict = Leave it, but stop if a rival acts
    .cancel = Cancel my plan
plan = ### Leave this as your plan?
    .rule = Each move is played only if it is still legal and does exactly this. Otherwise you are called as usual.
    .secret = -# A plan is secret and its moves read like any other, but an instant answer can give it away.
    .replaces = -# It replaces the plan that you have now.
    .left = ✅ Your plan is set.
    .standing = 📌 **Your plan:** { $moves }
    .stopped = 🛑 **Your plan stopped.** { $reason }
plan-scope = -# For your next { $count ->
        [one] move
       *[other] { $count } moves
    }. It stops at an undo, { $reveals ->
        [later] at a roll or a reveal once it has begun,
       *[any] at a roll or a reveal,
    } { $strict ->
        [yes] at anything but a pass from a rival, or
       *[no] or
    } if a move would do something else.
obstacle-illegal = “{ $move }” cannot be played now: { $refusal }
obstacle-other-effect = “{ $move }” would now have another effect: { $now }
    .none = “{ $move }” would no longer have the effect that you saw.
obstacle-other-question = “{ $move }” answered another question than the one that is asked now.
obstacle-rival = { $name } did something other than pass, before “{ $move }”.
obstacle-reveal = Something was rolled or revealed before “{ $move }”.
obstacle-undo = An undo came before “{ $move }”.
obstacle-moved = Another move was made for your seat in place of “{ $move }”.
refusal-your-turn-now = It is your turn now, so there is nothing to wait for: play it for real.
what-if-privacy = - Rehearsals, each for 30 days: **{ $count }**
