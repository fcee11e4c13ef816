# What one of Discord's error codes means, and how to mend it. $code is a number: Fluent matches no string to these keys.
discord-refusal = { $code ->
        [0] Discord gave no proper answer. Try again in a few minutes.
        [50001] I have no access to the channel. Someone who manages it can give me **View Channel** there.
        [50013] I lack a permission in the channel. `/server check` names it, and someone who manages the channel can grant it.
        [160005] The thread is locked. Someone with **Manage Threads** can unlock it.
        [160006] The server has as many active threads as Discord allows. Someone with **Manage Threads** can close some.
        [200000] AutoMod blocked my message. Someone with **Manage Server** can exempt my role or the channel in the server’s AutoMod settings.
        [200001] AutoMod blocked the thread’s name. Give another in `/game new thread:`, or have someone with **Manage Server** change the AutoMod rule.
        [240000] Discord’s filter for harmful links blocked my message. Look for a link in a player’s name or text, and change it.
        [400001] Discord has limited file uploads on this server. Its owner can ask Discord’s support to lift the limit.
        [40004] Discord has turned off sending messages for a while. Try again later.
        [40066] The forum requires a tag, and only moderators may set its tags. Someone who manages it can add a tag that anyone may set.
        [40067] The forum requires a tag on each post. Make a post with a tag yourself and run the command in it, or have the requirement lifted.
        [50007] Direct messages from me are closed. Allow them in this server’s **Privacy Settings**, and unblock me if I am blocked.
        [50278] I can only send direct messages to someone who shares a server with me, and allows them there.
       *[other] Discord refused, with error code { NUMBER($code, useGrouping: 0) }. Try again; if it lasts, give that code to the bot’s operator.
    }
refusal-thread-refused = I could not make a thread, so no table was opened. { discord-refusal }
thread-unused = This thread was made for a table that then could not open. Nothing is played here, and it can be deleted.
