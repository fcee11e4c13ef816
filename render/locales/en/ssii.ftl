game-title = SSII
    .about = Run an IT consultancy in the year 2000: hire, place, and strike deals with your rivals
    .credit = “Toi aussi monte ta SSII”, by Arnaud (2000). The cards, the head office and the resolution table are ours.
    .goal =
        Hire candidates, then place them at sites where you have an appointment: you have 3 actions a turn.
        Each turn, people on a site earn you $1 or $2. On your bench they cost as much, and end up resigning.
        The best score wins: cash, plus 3 a beginner, 5 an experienced consultant and 2 a client.

money = ${ $sum }
    .point = {"."}
    .half = 50
grade-novice = non-IT
    .a = a non-IT recruit
    .many = non-IT recruits
    .aliases = nonit
grade-beginner = beginner
    .a = a beginner
    .many = beginners
    .aliases = junior
grade-experienced = experienced
    .a = an experienced consultant
    .many = experienced consultants
    .aliases = senior, experienced consultant
site-bank = Crédit Dodu
    .aliases = bank
site-telecom = Allô Télécom
site-insurer = Mutuelle Pépin
site-dotcom = e-Potiron
site-ministry = Cerfa Central
    .aliases = ministry
site-carmaker = Autos Teuf
site-grocer = Hyper Radis
site-airline = Air Coucou

## Options

field-finish = ending
    .about = What ends the game
finish-rounds = after a number of rounds
finish-fortune = when someone has made a fortune
field-length = rounds
    .about = How many rounds the game lasts
field-fortune = fortune
    .about = The cash, in dollars, that makes a round the last

## Moves

move-place = place
    .about = Keep an appointment and roll to place someone there (1 action)
    .aliases = pitch
move-visit = visit
    .about = Visit a site for a promotion, without placing anyone (1 action)
move-interview = interview
    .about = Roll to hire a candidate from your desk (1 action)
    .label = Interview { $grade }
    .aliases = hire
move-train = train
    .about = Send someone from your bench to training (no action)
    .label = Train { $grade_a }
    .aliases = training
move-withdraw = withdraw
    .about = Bring someone back from a site to your bench (no action)
    .aliases = recall
move-play = play
    .about = Play a Batch card from your hand (no action)
    .aliases = card, use
move-end = end
    .about = End your actions, or stop booking appointments
    .aliases = end turn, end my turn, end my actions, done, pass, skip
move-book = book
    .about = Book an appointment for your next turn
    .label = { $site }
    .aliases = appointment
move-discard = discard
    .about = Put a card under the pile, unseen, when you hold more than 8
    .label = Discard “{ $card }”
move-restart = restart
    .about = After a bankruptcy, found a new firm
    .label = Found a new firm
move-offer = offer
    .about = Offer a contract: a loan, a sale, training or a promise
    .aliases = propose, contract
move-sell-card = sell-card
    .about = Offer one of your cards for sale; only the buyer sees it
move-buy-card = buy-card
    .about = Ask a rival for a card; only they see which
move-accept = accept
    .about = Sign a contract that you were offered
    .label = Accept offer { $offer }
move-decline = decline
    .about = Turn down an offer
    .label = Decline offer { $offer }
move-counter = counter
    .about = Answer an offer with other terms
move-retract = retract
    .about = Take back an offer of yours
    .label = Take back offer { $offer }
    .aliases = cancel
move-break = break
    .about = Break a contract and pay its penalty
    .label = Break contract { $contract }

field-site = site
    .about = Which site
field-grade = grade
    .about = Non-IT, beginner or experienced
field-promote = promote
    .about = The rank of your person who moves up one
field-rank = rank
    .about = The rank of the person to withdraw
field-card = card
    .about = Which card
field-rival = rival
    .about = Whose head office
field-deal = object
    .about = What the contract is about
field-partner = partner
    .about = With whom
field-text = promise
    .about = The promise, in your words. The bot enforces only the payments
field-rounds = duration
    .about = How many rounds it lasts, once it has started
field-delay = delay
    .about = Rounds to wait before it starts
field-signing = at signing
    .about = What the buyer pays on signing, in dollars
field-value = on delivery
    .about = What the buyer pays when it starts, in dollars
field-each = each round
    .about = What the buyer pays each round, in dollars
field-term = at term
    .about = What the buyer pays at the end, in dollars
field-penalty = my penalty
    .about = What you pay if you break the contract, in dollars
field-their-penalty = their penalty
    .about = What your partner pays if they break it, in dollars
field-offer = offer
    .about = The offer’s number
field-contract = contract
    .about = The contract’s number

deal-borrow-beginner = borrow a beginner
deal-borrow-experienced = borrow an experienced consultant
deal-lend-beginner = lend a beginner
deal-lend-experienced = lend an experienced consultant
deal-buy-novice = buy a non-IT recruit
deal-buy-beginner = buy a beginner
deal-buy-experienced = buy an experienced consultant
deal-sell-novice = sell a non-IT recruit
deal-sell-beginner = sell a beginner
deal-sell-experienced = sell an experienced consultant
deal-enrol-novice = have my non-IT recruit trained
deal-enrol-beginner = have my beginner trained
deal-teach-novice = train their non-IT recruit
deal-teach-beginner = train their beginner
deal-promise = sell a promise
    .aliases = promise
deal-request = pay for a promise
    .aliases = request

label-place = { $site }: place { $grade }
    .open = Place at { $site }
label-promote = promote rank { $rank }
label-visit = Visit { $site }
    .open = Just visit
label-withdraw = Withdraw from { $site }
    .open = Withdraw someone
    .who = rank { $rank }, { $grade }
label-play = Play “{ $card }”
    .open = Play a card
    .at = 🃏 { $card } → { $target }
label-end = { $phase ->
        [book] End my turn
        [restart] Pass
       *[act] End my actions
    }
label-offer = Offer a contract
    .later = { $what } (later)
label-sell-card = Sell a card
label-buy-card = Buy a card
label-counter = Counter offer { $offer }
label-break = Break a contract
label-booked = booked
target-hits = hits { $names }
    .you = hits you
    .both = hits you, { $names }
target-helps = helps { $names }
    .you = helps you
    .both = helps you, { $names }
target-nobody = nobody there yet
target-free = a free one
target-outsider = hits an outsider
target-poached = { $grade_a }
target-cash = leaves { $cash }
label-free = { $free ->
        [0] full
       *[other] { $free } free, { $chance }%
    }

## Questions

ask-to-act = { $actions ->
        [0] to play cards or end their actions
        [one] to play, with 1 action left
       *[other] to play, with { $actions } actions
    } (**Play** shows your cards)
    .you = { $actions ->
        [0] No action left. Cards and training are free; then end your actions.
        [one] 1 action left: place, interview, visit or sign. Cards and training are free.
       *[other] { $actions } actions: place, interview, visit or sign. Cards and training are free.
    }
ask-to-book = to book { $left ->
        [one] an appointment
       *[other] up to { $left } appointments
    } for next turn
    .you = Book { $left ->
        [one] an appointment
       *[other] up to { $left } appointments
    }. Next turn, you can only place people where you have one.
ask-to-discard = to discard { $cards ->
        [one] a card
       *[other] { $cards } cards
    } (press **Play**)
    .you = You may keep 8 cards: discard { $cards }.
ask-to-restart = to found a new firm, or stay out
    .you = Start again with $20, a beginner, a candidate and 8 cards, or stay out this turn.
ask-to-answer = may answer offer { $number } from { $author } (press **Play**)
    .you = Accept, decline or counter offer { $number }. The game does not wait for it.

## Refusals

refusal-no-action-left = That takes an action, and you have none left this turn.{ $reserved ->
        [0] {""}
       *[other] {" "}Your open offers hold { $reserved }: take one back to free its action.
    }
refusal-active-period-over = You have ended your actions for this turn.
refusal-book-later = Appointments are booked once you have ended your actions.
refusal-no-such-site = { $site } is not in play.
refusal-already-visited = You may visit a site once a turn, and you have been to { $site }.
refusal-no-appointment = Placing needs an appointment, and you have none{ $site_id ->
        [none] {""}
       *[other] {" "}at { $site }
    }. Book one at the end of your turn.
refusal-no-way-in = A visit needs an appointment or someone of yours on the site. { $site_id ->
        [none] No such site is left this turn
       *[other] You have neither at { $site }
    }.
refusal-no-free-place = Placing needs a free place, and { $site } has 0 free out of { $places }.
refusal-needs-training = A non-IT recruit must be trained before going to a site.
refusal-not-your-rank = Your ranks at { $site }: { $ranks }.
refusal-cannot-promote = A promotion moves one of your people up a rank. At { $site }, choose among these ranks: { $ranks }.
refusal-nobody-on-site = You have nobody on a mission{ $site_id ->
        [none] {""}
       *[other] {" "}at { $site }
    }.
refusal-no-candidate = No { $grade_id ->
        [none] {""}
       *[other] { $grade }{" "}
    }candidate is at your desk. Cards bring new ones.
refusal-already-interviewed = A candidate gets one interview a turn. Try again next turn.
refusal-not-on-bench = That takes { $grade_a } on the bench, not a borrowed one, and { $seat } has none.
refusal-bench-full = A bench has { $most } seats, and that of { $seat } is full.
refusal-nobody-to-train = Only a beginner or a non-IT recruit on your bench can be trained.
refusal-no-trainer = Training takes an experienced consultant from the bench as trainer, and { $seat } has none.
refusal-classroom-full = A class holds { $most }, and that of { $seat } is full.
refusal-not-in-hand = “{ $card }” is not in your hand, or is set aside for a sale.
refusal-not-for-sale = “{ $card }” is a TP card, which nobody can hold.
refusal-card-not-held = You do not hold the card that is asked for.
refusal-no-cards = You have no card in hand.
refusal-already-booked = Your appointments must be at different sites, and you have one at { $site }.
refusal-fully-booked = A site takes { $most } appointments, and { $site } has them all.
refusal-nothing-to-discuss = An appointment needs a free place or someone of yours on the site. { $site } has neither.
refusal-not-a-partner = A contract is between two firms in business, and one must be that of the active player, { $active }.
refusal-no-offers-now = Offers are made between two firms in business, during the actions of one of them.
refusal-too-many-offers = You may make { $most } offers in one turn.
refusal-too-many-counters = An offer can be countered { $most } times. Accept or decline this one.
refusal-too-many-contracts = A firm may have { $most } open contracts, and { $seat } has that many.
refusal-cannot-pay = { $amount } would be due at once, and { $seat } has { $cash }.
refusal-no-such-offer = No such offer is open to you.
refusal-no-such-contract = You have no such contract.

## Warnings

caution-no-visit = You have no action left to visit { $site }, so this withdrawal will bring a penalty there.
caution-reserved = The place that you won at { $site } needs { $grade_a } from your bench, and this would leave you short.
caution-owed = Contract { $number } needs { $grade_a } from your bench when round { $round } begins. This could leave you short, and in breach.
caution-not-ready = You could not deliver today. { $why } If that is still so when round { $round } begins, you will be in breach.
caution-too-late = The game ends with round { $last }, so this contract would never take effect.
caution-cut-short = The game ends with round { $last }, before this contract does. Nothing due after that will be paid or finished.

## The end

ending-last-round = The { $rounds } agreed rounds are over: the best score wins.
ending-fortune = { $seat } reached ${ $fortune }, which ended the game: the best score wins.
ending-round-limit = Nobody made a fortune in { $rounds } rounds: the best score wins.

## Text twins

text-round = Round { $round } of { $last }
    .fortune = Round { $round }, to ${ $fortune }
text-scores = { $round }. Scores: { $scores }.
text-site = { $site }: { $staff }; { $free } free. Appointments: { $lobby }.
    .outsider = outsider
    .reserved = reserved for { $grade_a }
    .lent = { $who }, lent by { $owner }
text-bug = Bug “{ $card }”: { $effects }.
text-firm = { $name }: { $cash }, cards: { $cards }. Bench: { $bench }. Training: { $pupils }. Candidates: { $desk }.
    .waiting = { $grade } (resigns in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    })
    .learning = { $grade } (done in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    })
    .trainer = a trainer
    .bankrupt = { $name }: bankrupt.
    .failures = Bankruptcies: { $count }.
text-own = Cash { $cash } · next accounts { $next } · score { $score }
text-card = { $number }. { $title }. { $rule }
text-standing = { $score } = cash { $cash } + staff { $staff } + clients { $clients }
    .bankrupt = bankrupt

## Contracts

terms-loan = { $seller } lends { $grade_a } to { $buyer }
terms-sale = { $seller } sells { $grade_a } to { $buyer }
terms-card = { $seller } sells { $card ->
        [none] a card
       *[other] “{ $card }”
    } to { $buyer }
terms-training = { $seller } trains { $grade_a } for { $buyer }
terms-promise = { $seller } promises { $buyer }: “{ $text }”
terms = { $object }. { $dates }. { $payments }. { $penalties }.
    .outright = { $object }. { $dates }. { $payments }.
    .dates = { $now ->
        [yes] Starts at once
       *[no] Starts in round { $value }
    }{ $rounds ->
        [0] {""}
       *[other] , ends in round { $term }
    }
    .payments = { $buyer } pays { $sums }
    .nothing = nothing
    .penalties = Penalty for breaking it: { $seller } { $sellers }, { $buyer } { $buyers }
text-offer = ✉️ Offer { $number }: { $terms }
text-contract = 🤝 Contract { $number }: { $terms }
    .signed = Signed in round { $round }.
    .brief = { $object }, until round { $term }.
    .pending = { $object } when round { $value } begins.

## Pages

page-accounts = accounts
    .about = A firm’s accounts sheet, with a line for each turn
    .choice = Whose accounts; yours if left out
    .title = ### Accounts of { $name }
    .opening = Opening cash: **{ $cash }**
    .line = Round { $round }: { $sums } → **{ $cash }**
    .first = Before its first turn: { $sums } → **{ $cash }**
    .since = Since its last turn: { $sums } → **{ $cash }**
    .sites = sites
    .bench = bench
    .training = training
    .credit = received
    .debit = paid
    .key = -# Sums received and paid are from cards and contracts.
page-contracts = contracts
    .about = Open contracts and offers, with all their terms
    .choice = Whose contracts; everyone’s if left out
    .none = No contract or offer is open.
    .more = -# And { $count } more: name a player to see theirs.
page-odds = odds
    .about = How the chance of each roll adds up
    .choice = Whose rolls; yours if left out
    .title = ### Chances for { $name }
    .table = -# A d100 at or under the chance succeeds. A chance is held within { $least } to { $most }.
    .latest = **Latest rolls**
    .rolled = { $name }, { $sum }, rolled { $roll }
odds-placing = Place { $grade_a } at { $site }: { $base } + { $x } (free places) + { $y } (own people there and clients)
odds-hiring = Hire { $grade_a }: { $base } + { $x } (people on sites) + { $y } (clients)
odds-solvency = Survive a debt: { $base } + { $x } (consultants) + { $y } (clients)
odds-sum = { $start }{ $modifier ->
        [none] {""}
       *[other] {" "}{ $modifier } ({ $roll ->
            [solvency] debt and cards
           *[other] grade and cards
        })
    } = **{ $total }%**{ $held ->
        [yes] , held to **{ $chance }%**
       *[no] {""}
    }
page-cards = cards
    .about = The JOB deck, or one card
    .choice = A card’s title
    .copies = -# { $kind } · { $count } in the deck

## Pictures

picture-motto = Toi aussi monte ta SSII
picture-free = Free
picture-reserved = Reserved
picture-outsider = Outsider
picture-bench = BENCH
picture-training = TRAINING
picture-desk = CANDIDATES
picture-score = score
    .full = score { $score }
    .short = { $score } pts
picture-actions = { $count ->
        [one] 1 action
       *[other] { $count } actions
    }
picture-accounts = Cash
    .clients = Clients
    .missions = Missions
    .staff = Staff
    .costs = Costs
    .next = Per turn
picture-bankrupt = BANKRUPT
picture-cards = cards
picture-appointment = appointments
picture-resigns = resigns
picture-contracts = contracts
picture-failures = bankruptcies
picture-scoring = HOW TO SCORE
    .cash = each dollar
    .client = client
picture-no-card = No card in hand
picture-chance = { $chance }%
picture-boost = Next roll { $by }%
picture-survival = Survival { $chance }%
picture-bookings = { $count } to book
picture-penalty = Penalty
picture-pays = pays
picture-title =
    .act = Place and hire
    .book = Appointments
    .accounts = Accounts
    .offer = Offer { $number }
    .counter = Counter-offer { $number }
    .over = Final scores
picture-task =
    .discard = { $count ->
        [one] 1 card to discard
       *[other] { $count } cards to discard
    }
    .restart = A new firm starts with { $cash }
picture-deal =
    .loan = Loan of { $grade_a }
    .sale = Sale of { $grade_a }
    .card = Sale of a card
    .training = Training for { $grade_a }
    .promise = A promise

## The standing order

order-decline-offers = decline offers
    .label = Decline offers { $span }
    .standing = Decline every new offer { $span_id ->
        [0] until the end of the game
       *[other] until the end of round { $last }
    }. Counter-offers still wait for you.
field-span = span
    .about = For how long?
span-1 = this round
span-3 = for 3 rounds
span-0 = to the end

chart-title = Score
