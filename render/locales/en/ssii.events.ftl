event-opened = Everyone opens shop with $20, a beginner, a candidate and an appointment. { $seat } rolled highest and starts.
event-dealt = You are dealt { $cards_count } Batch cards.
event-round-began = { $last ->
        [yes] 🗓️ __Round { $round }__, the last.
       *[no] 🗓️ __Round { $round }__
    }
event-counted = 💼 { $seat }: accounts { $signed }, cash { $balance }.
event-resigned = 🚪 The bench of { $seat } is full: { $grade_a } resigns{ $to_id ->
        [none] {""}
       *[other] {" "}and applies to { $to }
    }.
    .warning = Your bench is full, so { $grade_a } will resign at once.
event-gave-up = 🚪 Tired of the bench, { $grade_a } leaves { $seat }{ $to_id ->
        [none] {""}
       *[other] {" "}and applies to { $to }
    }.
event-graduated = 🎓 { $seat } has a newly qualified { $grade_id ->
        [beginner] beginner
       *[other] experienced consultant
    }.
event-drew = {""}
event-saw-card = You draw “{ $card }”.
    .inline = yes
event-drew-tp = ⚡ { $seat } draws “{ $card }”. _{ $card_line }_
event-played = 🃏 { $seat } plays “{ $card }”.
    .short = Plays “{ $card }”
event-struck = {""}
event-fizzled = It has no effect.
    .inline = yes
    .effect = no effect
    .warning = This card would have no effect here, and you would lose it.
event-bug-laid = 🐞 { $site_id ->
        [none] { $office }
       *[other] { $site }
    }: { $effects }.
    .inline = yes
event-bug-lifted = “{ $card }” no longer applies.
    .inline = yes
event-places-changed = { $sites } { $change_sign ->
        [plus] open
       *[other] close
    }{ $count ->
        [one] s
       *[other] {""}
    } { $change_size ->
        [one] a place
       *[other] { $change_size } places
    }.
    .inline = yes
event-site-opened = A new site opens: { $site }.
    .inline = yes
event-outsider-came = An outsider takes rank { $rank } at { $site }.
    .inline = yes
event-outsider-left = An outsider leaves { $site }.
    .inline = yes
event-sent-back = { $seat } gets { $grade_a } back on the bench.
    .inline = yes
event-reservation-lost = It was the place that { $seat } had won.
    .inline = yes
    .warning = This closes the place that you have just won at { $site }.
event-applied = { $who } { $count ->
        [one] applies
       *[other] apply
    }{ $firms ->
        [one] {""}
       *[other] {" "}to each firm
    }.
    .inline = yes
text-people = { $count ->
        [one] { $grade_a }
       *[other] { $count } { $grade_many }
    }
event-cash-changed = { $signed } for { $seats }.
    .inline = yes
event-actions-gained = Actions left: { $actions }.
    .inline = yes
event-boosted = +{ $boost }% on the next roll.
    .inline = yes
event-drifted = The bench moves a step towards the door.
    .inline = yes
event-rested = The bench starts its wait again.
    .inline = yes
event-crammed = The class advances a step.
    .inline = yes
event-poached = { $rival } loses { $grade_a }, who applies to { $seat }.
    .inline = yes
event-cancelled = { $seat } loses an appointment at { $site }.
    .inline = yes
event-visited = { $seat } visits { $site }.
    .short = Visits { $site }
event-pitched = 🎲 { $seat } offers { $grade_a } to { $site } ({ $chance }%).
    .rolled = { $result_id ->
        [reserved] ✅ { $seat } wins a place
       *[other] ❌ { $seat } is turned down
    } at { $site } { $dice }.
    .effect = { $chance }%{ $staffed ->
        [no] , none on bench
       *[yes] {""}
    }
    .short = { $site }
    .warning = You would need { $grade_a } on your bench, and have none to spare. If you win the place ({ $chance }%), you must hire, buy or borrow one before you end your actions, or take a penalty. If your partner has already played this round, a contract delivers only in the next.
event-interviewed = 🎲 { $seat } interviews { $grade_a } ({ $chance }%).
    .rolled = { $result_id ->
        [hired] ✅ { $seat } hires { $grade_a }
        [hesitates] ❌ { $seat } sees { $grade_a }, who hesitates
       *[other] ❌ { $seat } fails to hire { $grade_a }
    }{ $to_id ->
        [none] {""}
       *[other] , who applies to { $to }
    } { $dice }.
    .effect = { $chance }%{ $grade_id ->
        [novice] , needs training
       *[other] {""}
    }
    .short = Interview
    .warning = Your bench is full: if you hire this candidate ({ $chance }%), they resign at once.
text-roll = (roll{"\u00A0"}{ $roll }{ $result_id ->
        [reserved] {"\u00A0≤\u00A0"}
        [hired] {"\u00A0≤\u00A0"}
       *[other] {"\u00A0>\u00A0"}
    }{ $chance })
event-rolled = Rolls { $roll }: { $result }.
    .inline = yes
result-reserved = the place is won
    .short = place won
result-refused = turned down
    .short = turned down
result-hired = hired
    .short = hired
result-hesitates = the candidate will think it over
    .short = thinking it over
result-leaves = the candidate leaves
    .short = the candidate leaves
result-survives = the firm survives
    .short = survives
result-fails = the bank says no
    .short = fails
event-promoted = Promotion to rank { $rank }.
    .inline = yes
    .effect = rank { $rank }, safer from cuts
event-demoted = Penalty: { $seat } drops to rank { $rank } at { $site }.
    .inline = yes
event-enrolled = { $seat } sends { $grade_a } to training{ $new_trainer ->
        [yes] , with an experienced consultant as trainer
       *[no] {""}
    }.
    .short = Trains { $grade_a }
    .effect = { $new_trainer ->
        [yes] takes a trainer
       *[no] {""}
    }
event-withdrew = { $seat } withdraws { $grade_a } from { $site }.
    .short = Withdrawal: { $site }
event-wrapped = {""}
    .short = Ends their actions
event-filled = 🏢 { $seat } sends { $posts }.
    .post = { $grade_a } to { $site }
    .short = Places at { $site }
event-unfilled = { $seat } has nobody to send to { $site }: the place is free again.
    .warning = The place that you won at { $site } needs { $grade_a }, and you have none. You will lose it, and take a penalty there.
event-missed = { $seat } misses an appointment at { $sites }.
    .warning = You have not kept your appointment at { $site }. That is a penalty: if you have someone there, they may drop a rank.
event-deserted = { $site } resents a withdrawal outside a visit.
    .inline = yes
    .warning = A withdrawal from { $site } outside a visit brings a penalty there. To avoid it, withdraw first, then visit.
event-in-debt = { $seat } ends their actions in debt.
    .warning = You are { $debt } in debt. At the end of this turn you roll against bankruptcy, with a { $chance }% chance to survive.
event-booked = 📅 { $seat } books { $site }.
    .short = Books { $site }
    .inline = yes
event-discarded = { $seat } discards a card.
    .short = Discards a card
event-audited = 🎲 { $seat } is { $debt } in debt, and faces the bank ({ $chance }%).
event-bankrupt = 💥 { $seat } goes bankrupt.
    .short = Goes bankrupt
event-restarted = { $seat } founds a new firm.
    .short = Founds a new firm
event-sat-out = { $seat } stays out this turn.
    .short = Stays out
event-fortune-reached = 💰 { $seat } has reached ${ $fortune }: this round is the last.
event-offered = ✉️ { $counter ->
        [yes] Counter-offer
       *[no] Offer
    } { $number }, from { $seat }: { $spelt }
    .short = Makes offer { $number }
event-card-shown = 🔒 The card is “{ $card }”. { $rule }
event-declined = { $seat } declines offer { $number }.
    .short = Declines offer { $number }
event-retracted = { $seat } takes back offer { $number }.
    .short = Takes back offer { $number }
event-lapsed = Offer { $number } lapses.
event-agreed = 🤝 { $seat } signs contract { $number }: { $object }. { $dates }.
    .short = Signs contract { $number }
event-paid = Contract { $number }: { $payer } pays { $amount } to { $payee }.
event-delivered = Contract { $number } takes effect: { $object }.
event-came-home = { $seat } gets { $grade_a } back.
    .inline = yes
event-fulfilled = Contract { $number } is complete.
    .inline = yes
event-broken = 💔 { $seat } breaks contract { $number }{ $breach }, and pays { $penalty } to { $partner }.
    .short = Breaks contract { $number }
    .warning = You will break contract { $number }{ $breach }, and pay { $penalty } to { $partner }.
breach-choice = {""}
breach-cash = {" "}for lack of cash
breach-delivery = {" "}by failing to deliver
breach-neglect = {" "}by leaving a borrowed person idle
event-voided = Contract { $number } ends with no penalty.
    .inline = yes
