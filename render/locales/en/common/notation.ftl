notation-fillers = a an the of and then to for at by on with from please unit units card my it this turn x
game-fillers = {""}
notation-self = I
notation-speaker = ll d will want wanna would like to let s lets please
notation-numbers = zero one two three four five six seven eight nine ten eleven twelve
notation-places = first second third fourth fifth
notation-single = {""}
notation-towards = {""}
notation-most = all everything max maximum
notation-up = up plus
notation-down = down minus
# Other names for the moves that several games have.
verb-pass =
    .aliases = skip, end turn, end my turn
verb-accept =
    .aliases = sign
verb-decline =
    .aliases = refuse, reject
verb-counter =
    .aliases = haggle
verb-discard =
    .aliases = drop, throw away
refusal-unknown-move = I cannot read “{ $typed }” as a move. Type what a button says, or start with one of these: { $moves }.
refusal-nearly-a-move = I cannot read “{ $typed }” as a move. Did you mean “{ $nearest }”?
refusal-several-moves = “{ $typed }” fits several moves: { $moves }. Type more of the word.
refusal-unknown-word = I do not understand “{ $typed }” in the move “{ $move }”.{ $nearest_id ->
        [none] {""}
       *[other] {" "}Did you mean “{ $nearest }”?
    }
refusal-unknown-value = I cannot read “{ $typed }” as a value for “{ $field }”.
refusal-several-values = “{ $typed }” fits several things: { $values }. Type more of the name.
refusal-move-too-long = A move has at most { $most } characters.
button-why = Why?
which-table-move = That move is legal at several of your tables, so it has not been played. Which one is it for?
chat-refused = That move was not played.
chat-confirm = Press **Confirm** to play that move.
    -# Ending a move with “!” skips this step.
chat-role = That is my role, and Discord hides such messages from me. Mention me instead: { $bot }, then your move.
chat-help = Type a move after my name to play it. `/hand` shows your moves, and `/help` explains the rest.
refusal-secret-in-public = That move is secret, so I have not played it, and others may have seen it. Choose again with the buttons, a slash command or a DM.
refusal-is-a-command = That takes a command: type `/{ $command }`.
refusal-is-a-question = A question plays nothing. Leave out the question mark to play, or type `/hand` to see what you can do.
refusal-not-your-reason = Only the move’s author can press this, and only for a week.
command-move = move
    .about = Play a move by typing it
parameter-move = move
    .about = Your move
