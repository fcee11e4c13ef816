lesson-goal = **You run an IT consultancy.** Hire people and place them with clients (the towers) to earn money. The best score wins { $finish ->
        [fortune] once a firm holds ${ $fortune }
       *[rounds] after round { $last }
    }. Yours is { $score }: your { $cash }, plus 3 a beginner, 5 an experienced consultant (with a star) and 2 a client where you have someone.
lesson-actions = **You have { $actions ->
        [one] 1 action
       *[other] { $actions } actions
    }.** { $site ->
        [none] Spend them on hiring and placing people. Placing needs an appointment (your letter under a tower) and a Free floor there. You have none now, so hire, or look for a card that opens a place.
       *[other] Your letter under { $site } is an appointment. For one action, “{ label-place }” has a { $chance }% chance to win a Free floor there for someone waiting on your BENCH.{ $sent ->
            [yes] {" "}Try that first: only people on a floor earn money.
           *[no] {" "}You have nobody to send yet, so hire a candidate first.
        }
    }
lesson-reserved = **You won a place.** It is the bright green floor at { $site }. { $sent ->
        [yes] When you end your actions, { $grade_a } leaves your BENCH for it, and then earns you { $pay } every turn.
       *[no] It needs { $grade_a }, and your BENCH has none to spare: hire one before you end your actions, or lose the place.
    }
lesson-interview = **Hire.** Under CANDIDATES, { $grade_a } is waiting. “{ move-interview.label }” takes an action, with a { $chance }% chance. Once hired, they score { $points } but cost { $pay } a turn until you place them. So hire when a Free floor is in sight. After a bad miss, they go to a rival.
lesson-cards = **Cards cost no action.** You hold { $count }, and draw only one a turn. They bring candidates, open places and improve your chances, so play them just before you roll: a place left open may go to a rival. Try “{ $card }”: { $effect }.
lesson-end = **No action left.** You can still play cards. Then press “End my actions”: your people move into any places that you won. Keep the cards that you cannot profit from yet.
lesson-book = **Book next turn’s visits.** You can only place people where you have an appointment. Press a site’s name to book it ({ $left } left). { $free ->
        [0] No place is free there today, but a card may open one.
       *[other] { $site } has the most Free floors ({ $free }), and each one improves your chance.
    } Keeping one takes an action, so book only those that you will use.
lesson-discard = **Too many cards.** You hold { $held } and may keep { $most }. Discard the one that you need least; nobody sees it. Cards that bring candidates or open places are worth keeping.
lesson-bench = **The bench is costly.** Yours costs { $cost } a turn, and everyone on it steps towards the red door: { $grade_a } resigns { $turns ->
        [one] next turn
       *[other] in { $turns } turns
    }, and you lose their points. Place them before you hire more.
lesson-ranks = **The bottom floor closes first.** When a card closes a place, whoever holds it goes back to the bench. A floor’s number is its rank: at { $site } you hold rank { $rank } of { $places }. A visit, or a try at placing, moves one of yours up a floor. Spend an action on “Visit” when you hold a bottom floor and have nobody to place.
lesson-training = **Training takes no action.** With “{ move-train.label }”, they come back in { $rounds } rounds { $grade_id ->
        [novice] as a beginner, who can be placed and scores 3
       *[beginner] experienced: 5 points, and $2 a turn on a site
    }. Meanwhile an experienced consultant must teach: still paid $2 a turn, and earning nothing. It pays early in the game, when no floor is free.
lesson-contracts = **You can deal with rivals.** Short of people, or of places for them? “{ label-offer }” lets you buy, sell, lend or borrow someone from a bench. A beginner usually sells for { $price }: sell one who is about to resign, and buy only for a place in sight. It takes an action, which you get back if they decline at once.
lesson-answer = **A rival makes you an offer.** Compare the price with what you would gain or give up: a beginner is 3 points and $1 a turn on a floor, someone experienced 5 and $2. “{ move-accept.label }” signs it{ $costs ->
        [yes] , for one of your actions
       *[no] {""}
    }; “{ move-decline.label }” costs nothing; “{ label-counter }” sends back your own terms. Breaking a signed contract costs its penalty.
lesson-debt = **You are in debt.** Your cash is { $cash }. Each turn that you end below zero, you roll against bankruptcy: today, a { $chance }% chance to survive. Place the people on your BENCH, or sell one.
lesson-restart = **Your firm went bankrupt.** You can still play: “{ move-restart.label }” gives you { $cash }, a beginner, a candidate and { $cards } cards. Take it: a firm that is still bankrupt at the end ranks last.
lesson-last-round = **Last round.** No more pay will come in or go out, so only points count. Hire all you can: 3 a beginner, 5 an experienced consultant, even on the BENCH (free seats: { $seats }). A place at a new client adds 2. Cards left in hand score nothing.
