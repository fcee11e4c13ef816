refusal-not-an-export = This is not a Tablée export, or it is damaged ({ $detail }).
refusal-unknown-format = This export has format { $found }; this release reads format { $known }.
refusal-other-rules = This game was played under rules version { $found }, from a newer release; this one plays version { $known }.
refusal-rules-differ = { $number ->
        [0] Today’s rules set this game up differently, so it cannot be replayed.
       *[other] Move { $number } is the first that differs under today’s rules, so the replay stops before it.
    }
refusal-wrong-seed = The export is damaged: its seed does not match the hash shown at the start.
refusal-wrong-result = The export is damaged: its moves do not lead to the result that it records.
refusal-bad-move = The export is damaged: move { $number } cannot be played.
replay-checked = { $game }, after move { $at } of { $moves }. The result and the seed’s hash are correct.
replay-position = { $game }, after move { $at } of { $moves }.
replay-older-rules = This game was played under rules version { $found }, and is replayed under version { $known }. The seed’s hash is correct.
replay-result-differs = Every move can be played, but today’s rules give another result.
replay-effects-unknown = This export does not record what each move did: a move that is still legal may have had another effect.
replay-recorded = The recorded result: { $places }.
replay-too-far = There is no position after move { $at }: the game has { $moves } moves.
