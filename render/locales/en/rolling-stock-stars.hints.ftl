## Why the strong player suggests a move. The first reason gives the move's figures, and the second a forecast.

hint-rivals = { $rivals ->
        [one] your rival’s
       *[other] your rivals’ average
    }
hint-forecast = Forecast: your final score { $lead_sign ->
        [plus] about { $lead_size }% above
        [minus] about { $lead_size }% below
       *[zero] level with
    } { hint-rivals }
why-forecast = { hint-forecast }.
why-forecasts = { hint-forecast }. With the next best move, { $other_sign ->
        [plus] { $other_size }% above
        [minus] { $other_size }% below
       *[zero] level
    }.

## Companies

hint-earns = { $company } { $income_sign ->
        [minus] costs its owner { $income_size } a turn
        [zero] earns nothing now
       *[plus] earns { $income_size } a turn
    }
why-earns = { hint-earns }, and counts for { $face } in your score while you own it.
why-resells = { hint-earns }. Your corporation { $corp } could buy it from you for up to { $price }, which would change its income by { $gain }.
why-too-dear = { hint-earns }, and counts for { $face } in a score. At { $bid }, you do better to keep your cash and let a rival pay.
why-keeps-cash = No auction or trade does better for now than keeping your { $cash } in cash. You get another go if anyone else acts.

## Shares

why-share-returns = The share costs { $price }. With its next dividend and new price, { $corp } can turn that into { $payoff }.
why-share-earns = For { $price }, you hold { $held } of the { $issued } shares of { $corp }, whose income is { $income } a turn.
why-takes-over = This share makes you president of { $corp }: you decide for its treasury of { $cash } and its income of { $income }.
why-ends-game = This takes { $corp } to { $price }, which ends the game at once. You finish with { $score }, and your best rival with { $rival }.
why-share-falls = The share sells for { $price } now. If you keep it, the next dividend and new price of { $corp } should come to { $payoff } at most.
why-pays-for = The sale brings your cash to { $cash }, enough to bid for { $company }, which starts at { $face }.
why-cashes-in = The sale frees { $price } to use elsewhere{ $others ->
        [0] {""}
        [one] , and takes { $drop } off the share of { $corp } that a rival holds
       *[other] , and takes { $drop } off each of the { $others } shares of { $corp } in rival hands
    }.

## Deals and closings

why-pockets = You get all { $price } for { $company }, from a treasury in which you hold { $held } of { $issued } shares. The income of { $corp } changes by { $gain }.
why-shifts = The company changes the income of { $corp } by { $gain } and that of { $source } by { $loss }, and { $price } in cash goes the other way.
why-adds = For { $price }, { $company } would change the income of { $corp } by { $gain } a turn, and bring it { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }.
why-parts = Selling { $company } would bring { $price }, for a face value of { $face }, and change its owner’s income by { $loss } a turn.
why-falls-short = That does not clearly improve your final score against your rivals’, so let the deal go.
why-saves = Without { $company }, its owner’s income changes by { $change } a turn.
why-scraps = JS collects { $bonus } for closing { $company }, and its income changes by { $change } a turn.

## Dividends, issues and IPOs

why-pays = You collect { $total }, and { $corp } keeps { $kept }. Its stars then { $moves ->
        [yes] take its price from { $price } to { $after }
       *[no] hold its price at { $price }
    }.
why-raises = The bank’s money takes the treasury of { $corp } from { $cash } to { $after }, for companies, stars or dividends.
why-raises-for = The bank’s money takes the treasury of { $corp } from { $cash } to { $after }, enough to buy { $company } at its full price.
why-dilutes = An issue would bring { $corp } only { $price }. You would hold { $held } of { $issued } shares, and more shares need more stars to hold the price.
why-floats = You put in the company and { $cost }, and the bank adds { $bank }. You then preside over { $corp }, with { $cash } to spend.
