command-check = check
    .about = Try in this channel all that Tablée needs from Discord
check-title = { $failures ->
        [0] ### Tablée works in { $channel }
        [one] ### One thing to mend in { $channel }
       *[other] ### { $failures } things to mend in { $channel }
    }
check-line = **{ $step }.** { $why }
check-step-post = Posting a message
check-step-picture = Posting a picture
check-step-edit = Editing a message, and reading it back
check-step-reaction = Adding a reaction
    .meanwhile = Games work meanwhile, but a move made by chat gets no ✅.
check-step-thread = Making a thread
    .meanwhile = Meanwhile, a table can only open in a channel or thread that has none.
check-step-private = Showing you a picture in private
check-step-dm = Sending you a direct message
    .meanwhile = This only concerns you, and **Play** shows your hand all the same.
check-lacking = I lack { $permissions }. Grant that to my role in the channel’s **Permissions**; a thread has those of its channel.
check-forbidden = Discord refused for want of a permission, though I seem to have those that it takes. Look for a timeout on me, and for a lock on the thread.
check-untried = Not tried, since I could not post.
    .threads = Not tried: the bot’s operator has turned threads off.
check-left = {""}
    .message = 🧹 I could not delete my test message: { $link }
    .thread = 🧹 My test thread, { $thread }, is left for you to delete: that takes **Manage Threads**, which games do not need.
check-look = -# You should see a board below.
check-sample = This is a test of Tablée. It is deleted in a moment.
    .edited = This test of Tablée has been edited. It is deleted in a moment.
    .alt = A board at the start of a game
check-thread = Tablée test
    .about = This post is a test of Tablée.
    .over = The test is over. This thread can be deleted.
