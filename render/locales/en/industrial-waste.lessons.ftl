lesson-goal = **You run a factory.** Cards make it grow and innovate, which scores points. So does half your cash (in millions, M), and each loan costs 10. The best score wins, in the round when someone’s growth reaches 20. Yours is { $growth }.

## Decisions

lesson-lot = **One lot, three moves.** The picture says what each card does. Your staff cost { $staff } M in wages every round, so prefer a lot with Production, which earns { $income } M. It uses up materials: when you run short, look for Materials. Innovation and Growth score points.
    .auction = **Lots go by auction.** Tap the one that you want most of the { $lots } lots, to put it up for sale. You bid last, and get it free if nobody bids. If a rival buys it, you choose again.
lesson-cards = **Order matters.** Grow before you Produce, and earn before you spend. Discard what does not help. When all cards are gone, wages take { $staff } M.
lesson-keep = **Your last card.** You need not use it now: “Keep { $card }” saves it for next round, on top of your new lot. That beats discarding, and suits a card that will do more later: a Production short of materials, an Advisor with no partner, Bribery for an alert.
    .last = **Your last card.** There is no next round, so use { $card } now if it helps. Only Bribery is worth keeping, for the final alert.
lesson-bid = **Materials for sale: { $materials }.** You hold { $silo }, and a production uses { $uses } to earn { $income } M. You speak once: Bid { $least } M or more if you are short, at up to about 1 M a material; otherwise Pass. The seller speaks last, and outbids you or takes your money. You have { $cash } M, with { $staff } M of wages to come.
    .own = **Cash or materials?** Pass, and you pocket { $bid } M while your rival gets the materials. Or Bid { $least } M, paid to the bank, and get { $materials }. You hold { $silo }, and a production uses { $uses } to earn { $income } M: buy only if you are short.
    .lot = **Lot { $lot } is for sale.** You speak once: Bid { $least } M or more, or Pass. The winner pays the bank, and the others get one of the remaining lots, so bid only if this one suits you much better. You have { $cash } M, with { $staff } M of wages to come.
lesson-bribe = **The inspector calls.** Your waste is at { $waste }, in the { $zone }. “Bribe” costs 1 M and your Bribery card. “Take the fine” keeps the card, but costs { $fine } M{ $steps ->
        [0] {""}
       *[other] {" "}and { $steps } growth
    }. Bribing is nearly always better.
lesson-vote = **A secret vote.** If it passes, the change holds for everyone: vote for it if it suits your factory better than the others. Cash gives weight, and your { $cash } M is worth { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    }. A tie fails.

## Cards

lesson-production = **Produce to earn.** “Produce” pays { $income } M, and more as you grow. Your factory’s three lit windows give its terms: it needs { $needs } staff, uses { $uses } of your materials (you hold { $silo }) and makes { $makes } waste. Produce when you can, but waste above { $green } risks a fine; you have { $waste }.
    .blocked = **You cannot produce yet.** To earn { $income } M, meet your factory’s three lit windows: { $needs } staff (you have { $staff }), { $uses } { $uses ->
        [one] material
       *[other] materials
    } (you have { $silo }) and room for { $makes } waste (you are at { $waste } of { $store }). Mend that first, or leave Production for last and keep it.
lesson-materials = **Materials come by auction.** “Auction” offers { $uses } from the supply, not from your own { $silo }. You speak last: beat the best bid if you need them, or Pass and pocket it. With no bid, they are yours free. This card cannot be discarded.
lesson-innovation = **Innovate for points.** For 5 M of your { $cash } M, one lit window drops by 1: a production needs less staff, uses fewer materials or makes less waste. Steps on the same window gain 2, 3, 4, then 5 points, so stick to one; your best gains { $points } now. Leave { $staff } M for wages.
lesson-growth = **Growth sets the pace.** “Grow” takes you from { $growth } to { $grown }: 1 more point, and 1 M more from each production. Reaching 20 ends the game but does not win it, so take that last step when you are ahead.
lesson-staff = **Staff cost wages.** You employ { $staff }, at 1 M each a round, and a production needs { $needs }. { $spare ->
        [0] “Fire” now would leave too few to produce. Innovate on staff first; until then, discard this card or keep it.
       *[other] You have { $spare } to spare, so “Fire” saves 1 M every round and you can still produce.
    }
    .short = **Too few staff.** You employ { $staff }, and a production needs { $needs }. “Hire” adds one, for 1 M more in wages each round. An Innovation on staff would lower the need instead.
lesson-advisor = **The Advisor boosts another card.** Look for buttons that name it: Produce then pays { $advised } M instead of { $income }, and { $variant ->
        [yes] Innovate
       *[no] Grow, Innovate
    }, Recycle, Auction, Hire or Fire counts double. Alone, it only repays a loan. With no use for it now, leave it for last and keep it.

## Dangers

lesson-waste = **Mind your waste.** Your waste is at { $waste }, and a production adds { $makes }. Above { $green }, the Alert card costs you 5 M and 1 growth; above { $yellow }, double. It can turn up whenever lots are dealt, and always strikes at the end. Recycling removes { $recycling }{ $variant ->
        [yes] {""}
       *[no] ; Transfer removes 1 and gives each rival 1
    }.
lesson-loans = **Cash is running low.** Wages take { $staff } M each round. If you cannot pay, the bank lends you 10 M, which costs 10 points unless an Advisor repays it. It lends by itself, so you need not tap “Borrow”. Produce before you spend.
    .owed = **You are in debt.** When you cannot pay, the bank lends in tens. You owe { $debt } M, which takes { $debt } points off your score. Only an Advisor card, played alone with 10 M, repays a loan. You have { $cash } M, and wages take { $staff } M each round.
lesson-last-round = **Last round.** After these cards come the wages ({ $staff } M) and a final alert. Your waste is at { $waste }: end at { $green } or less, or keep Bribery. Leftover materials score nothing, and 2 M score 1 point. Your score is { $score } so far.
