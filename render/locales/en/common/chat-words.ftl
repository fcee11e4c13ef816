# The words of a chat line that belong to no game. Commas separate phrases, and the longest that fits is read.
# `Mark`, in notation/chat/senses.py, says what each list of `chat-marks` does.
chat-stemmer = english
# Endings that put a verb in the past or the conditional, and letters that may be run into the next word.
chat-endings = ed
chat-elisions = {""}
chat-places = first, second, third, fourth, fifth, sixth, seventh, eighth
chat-place-endings = st nd rd th

chat-marks =
    .filler =
        over with, to open, to kick off, for the team, on its own, by itself, got plenty, i have plenty, ok, okay, okey, k, kk, oki, alright, aight, right, all right, well, fine, cool, sure, yes, yeah, yep, yup, ya, yea,
        now, right now, for now, this time, today, this turn, this round, my turn, my move, my go, for me, from me,
        here, there, here we go, here goes, here goes nothing, again, once again, anyway, anyways, also, as well, as usual,
        as always, of course, obviously, definitely, simply, quickly, straight, really, actually, instead, on second thought,
        lol, lmao, rofl, haha, hah, ha, hahaha, hehe, heh, xd, omg, ugh, meh, sigh, welp, oh, ah, eh, oof, yay, woo, woohoo, yolo,
        hi, hey, hello, yo, good morning, bot, tablee, bro, dude, mate, guys, folks, everyone, baby,
        captain, skipper, sir, bye, cya, gn, good night, gg, wp, see you, see you later, see you tomorrow,
        s, ll, d, m, re, am, will, shall, would like, would love, like to, want, wanna, gonna, going to, have to, got to, gotta,
        must, go ahead, go for, going for, go with, going with, settle for, opt for, i think, i guess, i suppose,
        i reckon, guess, time to, it is, it s time to, this one, that one,
        myself, please do, come on, c mon, cmon, fingers crossed, no worries, no problem,
        no choice, no hard feelings, no offence, no offense, no regrets, why not, after all, for sure, for real, for good, all good,
        at last, finally, first off, first of all, to start, for starters, to begin, exactly, total of, final offer, last offer, last bid, final bid, final answer,
        sweet, lovely, trusty, little, good old, thanks all, gn all, night all, hi all, gl all, all the way, full speed, ahoy, 👍, ✅,
        should do it, that should do it, should do, full send, send it, set up, like to, d like to, i d like to, id like to, i d love to, would like to, wheee, whee, weee,
        at that price, at this price, well done, nicely done, deal with it, the end, would you, will you, can you, could you, lock in, locking in, locked in, sign me up, put me down for, count me in for, hit me, ho,
        alrighty, righto, w / e, screw it, fuck it, whatever, what the hell, what the heck, may as well, might as well, i d better, i ll be,
        need to, i need to, decided to, happy to, ready to, here we are, there we go, bam, boom, bang, ooh, aw, aww, ow, ouch, damn, dang,
        yikes, phew, mwahaha, muahaha, lmfao, tbh, imo, honestly, btw, obvs, obv, def, defo, totally, absolutely, naturally, gladly, sadly,
        reluctantly, unfortunately, real quick, asap, pronto, once more, one more time, same again, as before, as planned,
        as promised, friend, friends, buddy, pal, bud, y all, yall, everybody, gang, lads, chief, matey, arr, arrr, aye aye, dear, mr, nighty night,
        let s see, lets see, and pray, with pleasure, as last turn, as last time, like last turn, like last time, this way, that way, out of the way, this go, at this point, for this one, my bid, my pick, my choice, it ll be, i ll do
    .idle = actions, i need, turn, round, it, them, em, those, these, that, this, me, us, mine, own, new, card, cards, action, back, off, away, ahead, still, time, morning, evening, night, man, team, boss, better, fast, quick
    .light =
        bring, spread, slap, whip out, bust out, risk, trigger, play, plays, playing, use, using, do, doing, go, going, take, taking, grab, get, make, put, i ll have, try, pick, choose,
        give, gimme, give me, take me, set, run, move, let, want, activate, launch, call it, make it, say, can do, can go, goes, gets, takes, i d like, id like, d like, i d love, i d rather
    .self = i, i ll, i m, i will, ill, im, we, we ll, let s, lets, let me, lemme, imma, ima, just, only
    .courtesy =
        sorry for the wait, sorry for the delay, thanks for waiting, sorry i m late, please, pls, plz, plis, kindly, thanks, thank you, thx, ty, tks, thanx, ta, cheers, sorry, sry, soz, apologies, good luck, gl, your turn, your move,
        your go, over to you, you re up, ur turn, take that, enjoy
    .link = as, the, my, our, onto, into, toward, towards, number, no., nr, #, →, ->, =>, >, =
    .yours = your, ur
    .about = w /, its, his, her, their, of, on, from, in, against, with
    .one = one of the, one of my, a, an, a single, single, another
    .not =
        not, no, don t, dont, do not, won t, wont, never, without, w o, w / o, neither, nor, nothing, none, no need to, no more,
        isn t, isnt, doesn t, doesnt, didn t, didnt, ain t, can t, cant, cannot, shouldn t, wouldn t, couldn t, avoid,
        away from, opposite, anything but, anywhere but, other than, skip card, skip the card, skip cards, skipping cards, ❌, 🚫, ⛔, ✖, 👎, 🙅
    .no = no, nah, nope, naw, nay
    .condition =
        if, unless, when, once, until, till, provided, assuming, as long as, in case, depends, depending, otherwise, else, or, either,
        suppose, imagine, hypothetically, jk, j k, kidding, joking, just kidding, lol no, psych, sike, as if, yeah right, not really,
        not yet, not sure, unsure, dunno, idk, said, says, told, 🤔, ~
    .irony =
        oh sure, oh yeah, oh yes, oh great, oh good, oh joy, yeah great, yeah sure, sure sure, just great, just what i need, just what i needed,
        brilliant, genius, wonderful, marvellous, fantastic, great idea, great plan, great move, good idea, smart move, what a plan, love that,
        what could go wrong, what could possibly go wrong, that ll go well, that ll work, that ll end well, that ll help, fat chance, dream on,
        in your dreams, you wish, nice try, sarcasm, / s, 🙄, 🙃, 🤡, 🤦, 😒
    .hedge =
        i d, id, we d, maybe, perhaps, might, may, could, should, would, probably, prolly, possibly, thinking, wondering, considering, tempted, almost,
        i left, less than, fewer than, more than, under, below, nearly, about to, a few, few, some, a bit, a lot, lots of, half, at least, roughly, around, approx, ish, no way, test, testing, example
    .question = how, what, which, why, who, where, can i, do i, should i, shall i, is it, whats, hows, anyone, explain
    .later =
        after, next, later, soon, tomorrow, tonight, next time, next turn, next round, afterwards, eventually, yet, yesterday, earlier,
        last turn, last round, last time, already, before, sec, secs, seconds, a second, one second, minute, minutes, mins, moment,
        hour, hours, hr, hrs, day, days, pm, brb, afk, in a bit, in a while, for a while, hold on, hang on, let me think, one day
    .correction =
        wait, no wait, actually, i mean, i meant, make that, rather, oops, whoops, scratch that, correction, typo, my bad, nvm,
        never mind, nevermind, cancel that, forget it, forget that, on second thought, on second thoughts, changed my mind,
        hmm, hm, hmmm, um, umm, uh, uhh, er, err, erm, instead
    .instead = instead of, rather than
    .comment = out of, i m out of, im out of, too, way too, it s, that s, thats, that d, that would, it would
    .reason = because, cause, cuz, coz, bc, since, hoping, hope, hopefully, need to, i need to, i need, so that
    .is = stays, remains, is, are, was, were, be, been, looks, look, seems, sounds, costs, cost, would be, has, had, did, does, sucks, worth
    .that = think, thinks, thought, believe, believes, expect, expects, bet, wish, know, knows, like i
    .break = so, anyhow
    .and = and, &, n, plus
    .then = then, and then, after that, followed by, next, finally
    .to = to, at, @, starting at, opening at, priced at
    .for = for, on behalf of, costing, paying
    .by = by
    .of = {""}
    .more = more than him, more than her, more than them, more than you, more than that, more than the current bid, more than the top bid, more than the last bid, more, extra, higher, above, over, on top
    .total = total, in total, altogether, overall, in all
    .up = more, higher, up, plus, raise, increase, boost, bump, push up, pump, add, rises, rise, 📈, ⬆, ↑, ➕, 🔼
    .down = off, back, away, knock, knock down, down, minus, lower, decrease, reduce, drop, cut, crash, tank, dump, sink, falls, fall, less, 📉, ⬇, ↓, ➖, 🔽
    .most = all, max, maximum, everything, the lot, as much as i can, as many as i can, as much as possible, as many as possible
    .least = min, minimum, the least, lowest, cheapest
    .except = all but, except, all except, everything but, apart from
    .limit = max, maximum, up to, at most, limit, no more than, no higher than, cap, tops, auto, autobid, proxy
    .money = $, €, £, dollar, dollars, buck, bucks, euro, euros, quid, credits, cash
    .thing = x, ×, unit, units, times, piece, pieces, point, points, pts, step, steps
    .twice = twice, two times, 2 times, x2, 2x
    .each = each, apiece
    .both = both, a couple, a couple of, couple, a pair of
    .same = same, same way, same again, as before, straight on, straight ahead, steady, steady as she goes, hold course, stay the course, stay on course, no change
    .last = last, final, bottom
    .soon = in, within
    .but = but, though, however, except that

chat-commands =
    .undo = undo, take back, take it back, undo my move, undo my last move, undo last move, revert, rollback, ctrl z
    .confirm = confirm, confirmed, i confirm, yes, yep, yup, i m sure, yes i m sure, do it
    .board = board, show board, show the board, show me the board, map, full board
    .hand = hand, my hand, show hand, show my hand, show me my hand, my cards, show my cards, panel, moves, my moves, options
    .help = help, help me, commands, how to play, how do i play

-refusing =
    no thanks, no thank you, no thx, no ty, not for me, none for me, nothing for me, not interested, not this time, not today,
    i m out, im out, count me out, i fold, fold, folding, i m good, im good, forget about it, hard pass, it s a pass, that s a pass,
    too rich for me, too rich for my blood, maybe next time
-passing = pass, passing, skip, skipping, skip turn, skip my turn, nothing, do nothing, nothing to do, i ll sit this one out, sit out, no action
-finishing =
    done, all done, that s me done, thats me done, i m done, im done, finish, finished, end, end turn, end my turn, end of turn, eot, that s it, thats it, that s all,
    thats all, nothing else, nothing more, that will do, that ll do, i ll stop, stop here, stop there, call it a day, next player

# Words for the moves that several games have, by the move's tag.
shared-words-pass = skip this market, skip the market, skip this one, carry on without me, go on without me, { -refusing }, { -passing }, out, not bidding, no bid, drop out, back out, bow out, tap out, bail, i drop, withdraw from the auction, give up, leave it, stand pat, you can have it, let them have it, let him have it, let her have it, all yours
    .alone = { -finishing }, no, nah, nope, leave, too expensive, too dear, too much, too pricey, too rich
shared-words-done = { -finishing }, { -passing }, nothing for me, none for me, i m good, im good
shared-words-end = { -finishing }, { -passing }, nothing for me, none for me, i m good, im good, wrap up
shared-words-decline = turn it down, turn that down, turn you down, { -refusing }, refuse, reject, turn down, rejected, declined, refused, denied, deny, no deal
    .alone = { -passing }, no, nah, nope, no way, too expensive, too dear, too much, too low, too cheap, not a chance, no chance, 👎, ❌
shared-words-accept = signed, you can have it, deal, it s a deal, you ve got a deal, done deal, accepted, agreed, approve, take that offer, take the offer, take your offer, take the deal, take that deal, i ll take it, sounds good, works for me, 🤝
    .alone = yes, yeah, yep, yup, ok, okay, sure, agree, fine, sold, alright, 👍, ✅
    .loose = works, ok for, fine for, yours for
shared-words-counter = counter offer, counteroffer, counterproposal, haggle
    .loose = make it
shared-words-bid = raise you, offer, outbid, raise, overbid, bump
    .loose = open, opening, start, go, say, make it, give, pay, put, do, try, up
shared-words-bid-up-to = autobid, auto bid, proxy, proxy bid
    .loose = bid, raise, go
shared-words-buy = purchase, stock up, load up, invest
    .loose = top up, top up with, snag, scoop up, take, grab, get, gimme, give me, pick up, i ll have, want, would like, d like, i d like, for me
shared-words-sell = dump, unload, offload, get rid of, cash in, cash out, liquidate, flog
    .loose = drop
shared-words-discard = toss, bin, trash, dump, ditch, throw, throw out, get rid of, chuck, scrap, burn
shared-words-play = {""}
    .loose = play, playing, use, using, activate, hit, cast, drop, give up, lose, sacrifice
