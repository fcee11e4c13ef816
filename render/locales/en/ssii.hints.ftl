## Places

why-earns = Your chance of a place at { $site } is { $chance }%. There, { $grade_a } earns { $pay } a turn, { $turns ->
        [one] and one turn of pay is left.
       *[other] for up to { $turns } turns.
    }
why-wins-client = No more pay will come in, but each client where you have someone scores { $points }. This is a try at { $site }.
why-gets-appointment = You need an appointment at { $site } first, and this card gives you one.
why-opens-place = First, this card frees { $places ->
        [one] a place
       *[other] { $places } places
    } at { $site }.
why-swaps-beginner = { $site } is full, so first bring your beginner back: someone experienced earns twice as much there.
why-makes-experienced = First, this card makes your beginner experienced, which doubles their pay and adds { $bonus } to the roll.
why-hires-afterwards = Win the place first, and only then interview { $grade_a } to fill it ({ $chance }%), so that you pay nobody to wait.
why-raises-chance = This card first raises that chance from { $before }% to { $after }%.
why-gives-action = Your actions are spent, and this card gives you one more.
why-climbs = When a place closes, the last rank goes first. This visit moves your person at { $site } up from rank { $rank }.
why-keeps-appointment = You have an action to spare, and missing your appointment at { $site } could cost you a rank.
why-books = { $site } has { $free ->
        [0] no free place, but a card may open one before your next turn.
        [one] one free place. As things stand, a beginner’s chance there is { $chance }%.
       *[other] { $free } free places. As things stand, a beginner’s chance there is { $chance }%.
    }
why-no-more-sites = { $booked ->
        [0] No site is worth an appointment.
       *[other] No other site is worth an appointment.
    }

## People

why-fills-place = A place or a contract is waiting for { $grade_a }, and you have nobody to send. This interview’s chance is { $chance }%.
why-scores-head = At the end, { $grade_a } scores { $points } even on the bench{ $cost_id ->
        [0] {""}
       *[other] , and costs at most { $cost } until then
    }. The interview’s chance is { $chance }%.
why-hires-ahead = With { $grade_a } on the bench, you are ready for the next place: expect about { $wait } { $wait ->
        [one] turn
       *[other] turns
    } of waiting, at { $pay } a turn. The interview’s chance is { $chance }%.
why-hires-pupil = A non-IT recruit costs nothing, and scores { $points } once trained as a beginner. The interview’s chance is { $chance }%.
why-frees-candidate = This card takes { $grade_a } from { $site } to your desk, as a candidate.
why-frees-seats = Your bench is full. A class frees { $seats ->
        [one] a seat
       *[other] { $seats } seats
    } for hiring, and those in it still score.
why-teaches = { $pupils ->
        [one] One of your people has
       *[other] { $pupils } of your people have
    } no place to go to. In { $rounds } rounds a class raises this one a grade, for { $points } more points and better pay.
why-starts-again = A firm that is still bankrupt at the end ranks last. A new one starts with { $cash }.

## Cards

why-evicts = This closes the last place at { $site }, where { $rival } has { $grade_a }{ $turns ->
        [0] . They go back to the bench.
        [one] {" "}who would earn { $pay } next round.
       *[other] {" "}who would earn { $pay } a turn for { $turns } more rounds.
    }
why-brings-candidates = This brings { $count ->
        [one] a candidate
       *[other] { $count } candidates
    } and takes no action. Candidates cost nothing while they wait.
why-moves-cash = This is worth { $amount } whenever you play it, and takes no action.
why-poaches = { $rival } loses { $grade_a }, worth { $points } points, who becomes your candidate.
why-better-played = Played now, this card is worth about { $played }, against { $kept } if you keep it.
why-least-useful = “{ $card }” is your least useful card: keeping it is worth about { $kept }.
why-nothing-pays = { $actions ->
        [0] Your actions are spent.
        [one] Nothing that your last action can do is worth its cost.
       *[other] Nothing that your { $actions } actions can do is worth its cost.
    }{ $cards ->
        [0] {""}
        [one] {" "}Your card is not worth playing now.
       *[other] {" "}None of your { $cards } cards is worth playing now.
    }

## Contracts

why-good-price = You get about { $gets } and give about { $gives }. You lose nothing even if the other side breaks the contract.
why-bad-price = You would get about { $gets }, and give about { $gives }.
why-helps-rival = You would gain about { $yours }, but { $rival } could gain { $gain }.
why-could-break = It pays only if all goes well. { $rival } can break it for at most { $penalty }, and failing to do your part would cost you { $yours }.
why-risks-penalty = You would gain about { $gain }: too little, with a penalty of { $penalty } at stake.
why-cannot-honour = You could not be sure to do your part: the people, seats or cash that it needs are short, or promised elsewhere.
why-cannot-sign = This offer cannot be signed as things stand.
why-fair-terms = To you this is worth about { $worth }, and to your rival about { $theirs }. At { $price }, you come out ahead.
why-stale-offer = Your counter-offer is still open, and could be signed after your turn has changed what it is worth.
