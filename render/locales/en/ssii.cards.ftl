card-y2k-panic = Y2K panic
    .line = On 1 January the lifts will think it is 1900.
card-euro = The euro is coming
    .line = Someone must divide everything by 6.55957.
card-budget-left = Budget to burn
    .line = Spend it by December or lose it for ever.
card-reorg = Reorganisation
    .line = The new chart has more arrows and fewer chairs.
card-crash = The bubble bursts
    .line = It turns out that clicks were not money.
card-nephew = The boss’s nephew
    .line = He has a modem, so he is in charge of the web.
card-prod-friday = Friday release
    .line = It worked on your consultant’s machine.
card-seminar = Team-building day
    .line = The client is stuck halfway up a rope ladder.
card-ipo = Stock market debut
    .line = No product yet, but what a logo.
card-freeze = Spending freeze
    .line = Even the paper clips need three signatures.
card-late-project = Late project
    .line = Nine more people should deliver it in a month.
card-purchasing = Purchasing takes over
    .line = They buy engineers as they buy toner.
card-graduation = Graduation day
    .line = Fresh from school, with ten years of Java.
card-fax = A CV by fax
    .line = The photo is a black square. Promising.
card-biologist = Doctors of biology
    .line = They have worked with mice before.
card-dotcom-refugee = Start-up survivor
    .line = Will swap 40,000 stock options for lunch.
card-tax-audit = Tax inspection
    .line = So the jet ski is a development server?
card-minesweeper = Minesweeper, completed
    .line = Nothing is left to keep the bench here.
card-short-week = The 35-hour week
    .line = You are off on Friday. And recovering on Monday.
card-la-defense = Offices with a view
    .line = The carpet is deeper than the order book.
card-golf = A round of golf
    .line = Losing by one stroke takes years of practice.
card-powerpoint = 212 slides
    .line = They signed to make it stop.
card-lunch = Business lunch
    .line = The need became clear with the second brandy.
card-alumni = Old school tie
    .line = You once threw flour at the IT director.
card-audit = Independent audit
    .line = We find that the others are too expensive.
card-rumour = Merger rumour
    .line = You only mentioned it at the coffee machine.
card-croissants = Croissants for all
    .line = The only deliverable that ever came on time.
card-reply-all = Reply to all
    .line = You merely forwarded what they said of the client.
card-headhunter = Headhunter
    .line = Can you talk? Just cough for yes.
card-double-booking = Chocolates for the PA
    .line = Your rival’s slot has slipped to February 30.
card-reboot = Off and on again
    .line = Billed as a five-day expert mission.
card-business-plan = Napkin business plan
    .line = It is like a shop, but with an e in front.
card-cobol = Undocumented COBOL
    .line = Its author retired in 1983. Name your price.
card-shortlist = Open bar on the budget
    .line = The director has read an article on a plane.
card-iso = Quality procedure
    .line = The form to ask for the form is out of stock.
card-job-fair = Campus job fair
    .line = Two engineers for the price of a branded pen.
card-referral = Referral bonus
    .line = He sold his best friend for a DVD player.
card-small-ad = Small ad
    .line = Young, dynamic, market-leading firm seeks anyone.
card-padded-cv = Creative writing
    .line = He walked past a server once: systems architect.
card-mobile = WAP phone
    .line = Now you can be late in two places at once.
card-dummies = Java in a weekend
    .line = An expert is one chapter ahead of the client.
card-cramming = Crash course
    .line = We skip the chapter on testing.
card-overtime = Creative timesheet
    .line = February had 31 working days this year.
card-pizza = Pizza night
    .line = It is instead of a raise, but it has olives.
card-company-car = Company car
    .line = It has two doors, and one of them opens.
card-tribunal = Employment tribunal
    .line = Apparently the broom cupboard is not an office.
card-table-football = Table football
    .line = Nobody asks about the salary any more.
card-palm = Pocket organiser
    .line = Only four minutes to write down a name.
card-brochure = Glossy brochure
    .line = Nobody in the photos works here.
card-banker = A dazzled banker
    .line = You said “Internet” twice.
card-love-letter = ILOVEYOU.vbs
    .line = Their whole address book loves them back.

## A card's rule is put together from its effects

rule = { $aim ->
        [chosen] A site you choose
        [random] A random site
        [sites] Every site
        [offices] Every office
        [rival] A rival’s office
        [none] In town
       *[own] Your office
    }{ $bug ->
        [yes] , from now on
       *[no] {""}
    }: { $effects }.
    .rival = { $effects } for a rival
    .random = { $effects } at random
rule-open = { $count ->
        [one] 1 place opens
       *[other] { $count } places open
    }
    .short = +{ $count } { $count ->
        [one] place
       *[other] places
    }
rule-close = { $count ->
        [one] the last place closes
       *[other] the last { $count } places close
    }
    .short = −{ $count } { $count ->
        [one] place
       *[other] places
    }
rule-new-site = a new site opens
    .short = +1 site
rule-outsider = an outsider takes a free place
rule-headhunt = an outsider leaves their place for your desk
    .short = poaches an outsider
rule-appointment = you get an appointment for this turn
    .short = appointment now
rule-cancel = the latest rival appointment is cancelled
    .short = cancels an appointment
rule-promotion = { $count ->
        [one] you get a promotion
       *[other] you get { $count } promotions
    }
    .short = +{ $count } { $count ->
        [one] promotion
       *[other] promotions
    }
rule-penalty = you take a penalty
rule-smear = every rival takes a penalty
    .short = penalises rivals
rule-debug = any Bug is removed
    .short = removes a Bug
rule-candidates = { $count ->
        [one] { $grade_a } applies
       *[other] { $count } { $grade_many } apply
    }
    .short = { $count } { $grade } { $count ->
        [one] CV
       *[other] CVs
    }
rule-cash = { $money }
rule-actions = { $by } action this turn
    .short = { $by } action
rule-boost = { $by }% on your next placing or interview this turn
    .short = { $by }% on the next roll
rule-upskill = a non-IT recruit on the bench, or else a beginner, moves up a grade
    .short = +1 grade
rule-cram = the class advances one step
    .short = speeds up your class
rule-drift = the bench moves one step towards the door
    .short = hastens resignations
rule-rest = the bench starts its wait again
    .short = delays resignations
rule-poach = their best benched employee comes to your desk
    .short = poaches from a bench
rule-bug-placing = placing { $by }%
rule-bug-rate = { $money } a mission
rule-bug-hiring = interviews { $by }%
rule-bug-solvency = survival { $by }%
rule-bug-actions = { $by } action
rule-bug-appointments = { $by } appointment
rule-bug-cash = { $money } a turn
