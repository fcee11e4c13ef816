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
# What comes before a figure: a total, a price, or a change.
notation-to = to at
notation-for = for
notation-by = by
# The stems of verbs that outbid, and the words that mean “by” only after them.
notation-raise = rais outbid
notation-raise-by = {""}
notation-limit = max, maximum, up to, at most, limit
# Everyday words that begin the name of a move or of a thing, and must not be taken for it.
notation-talk =
    no not nah nope so ok k f o oh ah eh hi hey yo yes sure do don dont did is in if me we us be go gg wp
    out off or but car con pro rep res rest ret fin far fan fir gar grand inter int pa par ma
    tran trans cred ad am an as sal ten win won est re err
    n h ha ve can count mate ski pit wit jet form term hag dr em mo
notation-decorations = 🙂 😀 😃 😄 😁 😊 😉 😅 😂 🤣 😎 😈 😬 😭 😢 🙃 😇 🙏 👍 👌 🤞 💪 🎉 ✅ ❤️ 🎲 ⛵ 💰 🚀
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
refusal-name-the-field = I cannot tell which field that is for. Write its name, then “=”, then the value. It could be: { $fields }.
refusal-unclear-figure = I cannot tell what “{ $typed }” means here. Give the figure for “{ $field }” by itself.
refusal-no-sign = Is “{ $typed }” up or down? Write + or − before it.
refusal-which-bid = The top bid is { $top }. Is your bid { $to } or { $by }? Type `bid { $to }` or `bid { $by }`.
refusal-no-maximum = No maximum was set. It takes a figure, as in `bid max 10`, and an auction in which you can bid again. To bid an exact sum, give only that.
refusal-move-too-long = A move has at most { $most } characters.
button-why = Why?
which-table-move = That move is legal at several of your tables, so it has not been played. Which one is it for?
chat-refused = That move was not played.
chat-confirm = Press **Confirm** to play that move.
    -# Ending a move with “!” skips this step.
chat-order = Your standing order is set. Others can read it here: a DM or `/move` keeps it secret.
chat-stopped = I played your line up to “{ $rest }”, and stopped there.
    .new = I played your line up to “{ $rest }”, and stopped there so that you can see what has happened since.
chat-hand = **Play** shows your hand and your moves, to you alone.
chat-which = At which table?
button-all-moves = All my moves
refusal-nothing-to-confirm = No move of yours is waiting to be confirmed.
refusal-unclear = { $typed_id ->
        [none] I have played nothing yet.
       *[other] I am not sure about “{ $typed }”, so I have played nothing yet.
    } Is this your move?
chat-role = That is my role, and Discord hides such messages from me. Mention me instead: { $bot }, then your move.
chat-help = Type a move after my name to play it. `/hand` shows your moves, and `/help` explains the rest.
refusal-secret-in-public = That move is secret, so I have not played it, and others may have seen it. Choose again with the buttons, a slash command or a DM.
refusal-is-a-command = That takes a command: type `/{ $command }`.
refusal-is-a-question = A question plays nothing until you press a button.
refusal-not-your-reason = Only the move’s author can press this, and only for a week.
command-move = move
    .about = Play a move by typing it
parameter-move = move
    .about = Your move
