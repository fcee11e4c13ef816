## The round as a whole

why-plays-lot = { $cards_count ->
        [0] None of this lot’s cards is worth playing this round
       *[other] With this lot, the plan is to play { $cards }
    }{ $kept_id ->
        [none] .
       *[other] , keeping { $kept } for later.
    }
why-denies-lot = Another lot would suit you a little better, but would leave this one to { $rival }.
why-round-end = After this round’s wages you would have { $points } points without cash{ $change_sign ->
        [zero] {""}
       *[other] {" "}({ $change })
    }{ $cash ->
        [none] {""}
       *[other] , { $cash } M
    } and { $waste } waste.{ $loans ->
        [0] {""}
        [one] {" "}That includes a new loan.
       *[other] {" "}That includes { $loans } new loans.
    }
why-ends-ahead = The plan reaches growth { $growth }, which ends the game. With { $points } points plus half your cash, you should finish first.
why-ends-anyway = The plan reaches growth { $growth }, which ends the game. You may not finish first, but { $overdue ->
        [yes] the game has to end some time.
       *[no] playing on looks no better.
    }
why-plays-on = Do not reach growth { $growth } yet: it would end the game, and { $points } points plus half your cash would probably not win it.
why-may-end = A rival may well reach growth { $growth } this round, so play for the final score: { $points } points plus half your cash.

## Cards

why-earns = Producing earns { $income } M, and this round’s wages are { $wages } M. The waste goes to { $waste }, in the { $zone }.
why-grows = Growth is worth { $steps ->
        [one] 1 point
       *[other] { $steps } points
    }{ $produces ->
        [yes] , and played first it makes this round’s Production pay { $income } M.
       *[no] , and raises what a Production pays to { $income } M.
    }
why-innovates = It gains { $points } points for { $cost } M{ $next_points ->
        [0] .
       *[other] , and the next step on that track will gain { $next_points }.
    } A production will { $track_id ->
        [staff] need only { $value } staff.
        [materials] use only { $value } { $value ->
            [one] material.
           *[other] materials.
        }
       *[waste] make only { $value } waste.
    }
why-makes-room = The store holds { $waste } waste out of { $store }, and your Production needs room for { $makes }: make room first.
why-cleans = It leaves the waste at { $waste } after your cards, in the { $zone }. An alert fines anything above { $green }, and { $alert ->
        [100] one is expected.
       *[other] the chance of one at the next deal is about { $alert }%.
    }
why-saves-wages = { $last ->
        [yes] This should be the last round, and it saves { $saved } M on the last wages.
       *[no] It saves { $saved } M in wages every round. You keep { $staff } staff, and a production needs { $needs }.
    }
why-needs-staff = A production needs { $needs } staff, and you have { $staff }.
why-repays = A loan costs { $points } points at the end. The { $cost } M that repay it are worth only half as many.
why-auctions = You hold { $held } { $held ->
        [one] material
       *[other] materials
    }, and a production uses { $uses }. { $buys ->
        [yes] The auction is for { $count } more, and you speak last: win it unless the bids run high.
       *[no] The auction is for { $count } more: if a rival bids well, take the money.
    }
why-keeps = { $card } should do more for you next round, beside a new lot, than it does now.
why-keeps-bribery = With Bribery, an alert costs you only 1 M. The waste is at { $waste }, fines begin above { $green }, and { $alert ->
        [100] an alert is expected.
       *[other] the chance of one at the next deal is about { $alert }%.
    }
why-spares = Playing { $card } would not help you now{ $kept_id ->
        [none] .
       *[other] , and { $kept } is the better card to keep.
    }
why-lacks = You cannot produce now: it takes { $track_id ->
        [staff] { $needed } staff, and you have { $held }.
        [materials] { $needed } { $needed ->
            [one] material
           *[other] materials
        }, and you have { $held }.
       *[waste] room for { $needed } waste, and there is room for { $held }.
    }
why-pollutes = Producing would take the waste to { $waste }, in the { $zone }, where an alert costs { $fine } M and growth. { $alert ->
        [100] One is expected.
       *[other] The chance of one at the next deal is about { $alert }%.
    }
why-unaffordable = An Innovation costs { $cost } M and the wages { $wages } M. With { $cash } M, you would have to borrow.
why-staff-needed = You have exactly the { $needs } staff that a production needs: fewer would stop it, and more would only cost wages.

## Auctions

why-stocks = With { $count } more than the { $held } that you hold, you would have materials for { $productions ->
        [0] part of a production, which pays
        [one] 1 production, which pays
       *[other] { $productions } productions, which each pay
    } { $income } M.
why-drives-price = You may well be outbid, but a bid of { $price } M makes whoever wants them pay more.
why-takes-bid = Passing earns you the { $bid } M that were bid. Outbidding would cost you { $price } M instead.
why-would-borrow = With { $cash } M in hand and { $wages } M of wages to pay, a bid of { $price } M would mean a loan.
why-too-dear = You hold { $held } { $held ->
        [one] material
       *[other] materials
    }, and a production uses { $uses }. For now, { $price } M will do more for you than these would.
why-lot-worth = Over the other lots, it is worth up to { $most } M of your { $cash } M.
why-lot-too-dear = With { $cash } M in hand and { $wages } M of wages to pay, another lot is better than this one at { $price } M.

## Alerts and votes

why-escapes = A bribe costs { $cost } M, against a fine of { $fine } M{ $steps ->
        [0] .
       *[other] {" "}and { $steps } growth.
    }
why-rule-stake = { $repeal ->
        [yes] Repealing the
       *[no] The
    } rule “{ $rule }” ({ $rule_gist }) { $gains ->
        [yes] would suit your factory better than its rivals.
       *[no] would not suit your factory better than its rivals.
    }{ $rule_id ->
        [auctions] {""}
       *[other] {" "}Yours makes { $makes } waste a production.
    }
why-tips-vote = The vote looks close enough for one more to decide it, and Bribery buys one for { $cost } M.
