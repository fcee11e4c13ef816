## Events

event-round-began = 🏭 __Round { $round }__: { $seat } goes first.
event-lots-dealt = {""}
event-alert-struck = 🚨 { $final ->
        [yes] Final alert!
       *[no] Pollution alert!
    }{ $harmless ->
        [yes] {" "}All is in the green: no fine.
       *[no] {""}
    }
event-fined = { $seat }, in the { $zone }, pays { $cost } M{ $steps ->
        [0] {""}
       *[other] {" "}and falls back to growth { $growth }
    }.
    .short = { $seat } is fined { $cost } M
    .effect = −{ $cost } M{ $steps ->
        [0] {""}
       *[other] , growth → { $growth }
    }
event-spared = { $seat } is spared by the eco-label.
event-bribed = { $seat } bribes the inspector with { $cost } M, and escapes the fine.
    .short = { $seat } bribes the inspector
    .effect = −{ $cost } M
event-took-lot = { $seat } takes lot { $lot }{ $cost ->
        [0] {""}
       *[other] {" "}for { $cost } M
    }: { $cards }.
    .short = { $seat } takes lot { $lot }
event-offered-lot = { $seat } puts lot { $lot } up for auction: { $cards }.
    .short = { $seat } auctions lot { $lot }
event-offered-materials = { $seat } puts { $materials ->
        [one] 1 material
       *[other] { $materials } materials
    } up for auction{ $advisor ->
        [yes] , with an Advisor
       *[no] {""}
    }.
    .short = { $seat } opens an auction
    .effect = { $materials ->
        [one] 1 material
       *[other] { $materials } materials
    }
event-bid-made = { $seat } bids { $cost } M.
    .short = { $seat } bids { $cost } M
event-passed = { $seat } passes.
    .short = { $seat } passes
event-bought-materials = 🔨 { $seat } gets { $materials ->
        [one] 1 material
       *[other] { $materials } materials
    } { $cost ->
        [0] for free
       *[other] for { $cost } M, paid to { $seller_id ->
            [none] the bank
           *[other] { $seller }
        }
    }.
    .short = { $seat } wins the auction
    .effect = { $materials ->
        [one] +1 material
       *[other] +{ $materials } materials
    }
event-produced = { $seat } produces{ $advisor ->
        [yes] {" "}with an Advisor
       *[no] {""}
    }: +{ $income } M{ $tax ->
        [0] {""}
       *[other] {" "}after { $tax } M of tax
    }, { $materials ->
        [one] −1 material
       *[other] −{ $materials } materials
    }, +{ $waste } waste.
    .short = { $seat } produces for { $income } M
    .effect = +{ $income } M, +{ $waste } waste
event-polluted = { $common ->
        [yes] The common waste
       *[no] Its waste
    } reaches { $waste }, in the { $zone }.
    .inline = yes
    .effect = into the { $zone }
    .warning = This takes { $common ->
        [yes] the common waste to { $waste }, in the { $zone }{ $spared ->
            [yes] . The eco-label spares you, but an alert would cost each factory without it
           *[no] : an alert would cost { $label ->
                [yes] you, and every other factory without the eco-label,
               *[no] everyone
            }
        }
       *[no] your waste to { $waste }, in the { $zone }: an alert would cost you
    } { $fine } M and { $steps } growth.
event-grew = { $seat } grows to { $growth }{ $advisor ->
        [yes] , with an Advisor
       *[no] {""}
    }.
    .short = { $seat } grows to { $growth }
    .effect = { $before } → { $growth }
event-last-round = 🏁 This round is the last.
    .inline = yes
    .effect = last round
    .warning = Reaching 20 ends the game after this round’s cards, the wages and a final alert.
event-restaffed = { $seat } { $hired ->
        [yes] raises
       *[no] cuts
    } the staff to { $staff }{ $advisor ->
        [yes] , with an Advisor
       *[no] {""}
    }.
    .short = { $seat } now has { $staff } staff
    .effect = staff → { $staff }
event-innovated = { $seat } innovates for { $cost } M{ $advisor ->
        [yes] , with an Advisor
       *[no] {""}
    }: { $track } down to { $value }{ $second_id ->
        [none] {""}
       *[other] {" "}and { $second } down to { $second_value }
    } for each production.
    .short = { $seat } innovates
    .effect = −{ $cost } M, +{ $points } points
event-recycled = { $seat } recycles{ $advisor ->
        [yes] {" "}with an Advisor
       *[no] {""}
    }: waste { $before } → { $after }.
    .short = { $seat } recycles
    .effect = waste { $before } → { $after }
event-transferred = { $seat } transfers waste: { $shed ->
        [0] {""}
       *[other] 1 less at home,{" "}
    }1 more for each rival.
    .short = { $seat } transfers waste
    .effect = { $shed ->
        [0] rivals +1 waste
       *[other] waste: you −1, rivals +1
    }
event-cleaned-up = { $seat } pays { $cost } M to bring the common waste down to { $waste }.
    .short = { $seat } cleans up
    .effect = −{ $cost } M, waste → { $waste }
event-proposed = 🗳️ { $seat } proposes { $repeal ->
        [yes] to repeal “{ $rule }”
       *[no] “{ $rule }”
    }: { $rule_text }.
    .short = { $seat } calls a vote
event-voted = Your secret ballot: { $side }{ $cost ->
        [0] {""}
       *[other] , with Bribery
    }.
    .effect = { $cost ->
        [0] {""}
       *[other] +1 vote, −{ $cost } M
    }
event-ballot-shown = { $seat }: { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    } { $side }{ $bribe ->
        [yes] , one of them bought with Bribery
       *[no] {""}
    }.
event-counted = 🗳️ { $ayes } for, { $noes } against: “{ $rule }” { $repeal ->
        [yes] { $passed ->
            [yes] is repealed
           *[no] stays in force
        }
       *[no] { $passed ->
            [yes] comes into force
           *[no] is rejected
        }
    }.
    .short = { $passed ->
        [yes] The motion passes
       *[no] The motion fails
    }, { $ayes } to { $noes }
event-discarded = { $seat } discards { $card }.
    .short = { $seat } discards { $card }
event-kept = { $seat } keeps { $card }{ $last_round ->
        [yes] { $card_id ->
            [bribery] {" "}for the final alert
           *[other] , unplayed
        }
       *[no] {" "}for the next round
    }.
    .short = { $seat } keeps { $card }
    .warning = This round is the last: if you keep { $card }, you will never play it.
event-borrowed = 🏦 { $seat } borrows 10 M.
    .short = { $seat } borrows 10 M
    .effect = +10 M, −10 points
    .warning = A loan costs 10 points at the end, and only an Advisor can repay it. You need not borrow ahead: a payment borrows what it lacks.
event-had-to-borrow = 🏦 { $seat } has to borrow { $amount } M.
event-repaid = { $seat } repays a loan, with an Advisor.
    .short = { $seat } repays a loan
    .effect = −{ $cost } M, +10 points
event-wages-paid = Wages: { $paid }.
event-books-opened = Everyone opens their books.

ending-reached-top = A factory reached growth 20 in round { $rounds }.
ending-round-limit = No factory reached growth 20 in { $rounds } rounds.

## Refusals

refusal-not-in-hand = You hold no { $card } card.
refusal-no-such-lot = The lots on offer are { $free }.
refusal-too-few-staff = Production needs { $needed } staff; you have { $staff }.
refusal-too-few-materials = Production needs { $needed ->
        [one] 1 material
       *[other] { $needed } materials
    }; you have { $held }.
refusal-no-room = Production makes { $waste } waste; there is room for { $room }.
refusal-shut-down = Red shutdown: you make { $waste } waste, and the limit is { $most }.
refusal-fully-grown = Growth stops at { $most }, and you are there.
refusal-growth-unadvised = In the variant, an Advisor cannot be played with Growth.
refusal-fully-staffed = You already have { $most } staff, the most allowed.
refusal-last-worker = A factory keeps at least 1 staff.
refusal-track-at-end = The { $track } track stops at 1: no step is left.
refusal-nothing-to-innovate = All three of your tracks are already at 1.
refusal-no-waste = There is no waste to remove.
refusal-no-loan = You have no loan to repay.
refusal-sale-is-compulsory = Materials cannot be discarded: play it, or keep it as your last card.
refusal-keep-only-last = Only your last card can be kept; you hold { $held }.
refusal-bribery-waits = Bribery is played when an alert strikes. Keep it as your last card until then.
refusal-bid-too-low = A bid must now be at least { $least } M.
refusal-bid-too-high = Bids stop at { $most } M.
refusal-loan-limit = You have taken the { $most } loans allowed by choice.
refusal-not-on-the-menu = “{ $rule }” is not among the proposals agreed for this table.
refusal-already-in-force = “{ $rule }” is already in force.
refusal-not-in-force = “{ $rule }” is not in force.
refusal-nothing-to-repeal = No rule is in force, so none can be repealed.
refusal-nothing-to-negotiate = No rule is left to propose, and no waste to remove.
refusal-idle-negotiation = A Negotiation must propose a rule or clean up. To do neither, discard it.
refusal-must-clean-up = Clean-up is compulsory: a Negotiation pays 1 M to move the waste back 1.
refusal-already-voted = You have voted, and a ballot cannot be changed.
