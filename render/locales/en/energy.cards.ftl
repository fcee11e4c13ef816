card-rumour = Trading-floor rumour
card-forecast = Weather forecast
card-summit = Emergency summit
card-speculation = Speculation
card-quotas = Export quotas
card-devaluation = Devaluation
card-panic = Market panic
card-cartel = Secret cartel
card-blockade = Canal blockade
card-bubble = Bursting bubble
card-embargo = Embargo
card-shock = Price shock
card-tankers = Tanker fleet
card-spill = Oil spill
card-strike = Miners’ strike
card-winter = Harsh winter
card-overhaul = Core overhaul
card-pylons = New pylons
card-dam = Great dam
card-blackout = Blackout
card-daylight = Daylight saving
card-tax = Fuel tax
card-patent = Solar patent
card-barter = State barter
card-refinery = Refinery deal
card-steelworks = Steelworks order
card-pipeline = Pipeline opens
card-reactor = Reactor sold
card-gusher = Offshore gusher
card-seam = Rich seam
card-pocket = Gas pocket
card-lode = Desert lode
card-treaty = Friendship treaty
card-insulation = Insulation drive
card-convoy = Relief convoy
card-stockpile = Strategic stock

kind-boom-krach = Boom-Krach
kind-bill = Bill
kind-income = Income
kind-supply = Supply

rule-boom-krach = move two prices, by { $first } and by { $second }, each up or down
rule-pay = pay { $cash }
rule-receive = receive { $cash }
rule-give = give { $units } { $energy ->
        [any] unit of your choice
       *[other] { $energy }
    }
rule-take = take { $units } { $energy ->
        [any] { $units ->
            [one] unit of your choice
           *[other] units of any one energy
        }
       *[other] { $energy }
    }
