game-title = SSII
    .about = Toi aussi monte ta SSII : embauchez, placez vos prestataires et traitez avec vos concurrents
    .credit = « Toi aussi monte ta SSII », d’Arnaud (2000). Les cartes, le siège et la table de résolution sont de nous.
    .goal =
        Embauchez des candidats, puis placez-les là où vous avez rendez-vous : vous avez 3 actions par tour.
        À chaque tour, un prestataire en mission rapporte 1 ou 2 $. En intercontrat, il coûte autant et finit par démissionner.
        Le meilleur score gagne : le solde, plus 3 par débutant, 5 par expérimenté et 2 par client.

money = { $sum } $
    .point = ,
    .half = 50
grade-novice = non-informaticien
    .a = un non-informaticien
    .many = non-informaticiens
    .aliases = non-info
grade-beginner = débutant
    .a = un débutant
    .many = débutants
    .aliases = junior
grade-experienced = expérimenté
    .a = un expérimenté
    .many = expérimentés
    .aliases = confirmé
site-bank = Crédit Dodu
    .aliases = banque
site-telecom = Allô Télécom
site-insurer = Mutuelle Pépin
site-dotcom = e-Potiron
site-ministry = Cerfa Central
    .aliases = ministère
site-carmaker = Autos Teuf
site-grocer = Hyper Radis
site-airline = Air Coucou

## Options

field-finish = fin
    .about = Ce qui met fin à la partie
finish-rounds = après un nombre de manches
finish-fortune = quand quelqu’un a fait fortune
field-length = manches
    .about = Le nombre de manches de la partie
field-fortune = fortune
    .about = Le solde, en dollars, qui fait d’une manche la dernière

## Coups

move-place = placer
    .about = Honorer un rendez-vous et tenter d’y placer quelqu’un (1 action)
    .aliases = place
move-visit = visiter
    .about = Visiter un site pour la promotion, sans placer personne (1 action)
    .aliases = visite
move-interview = entretien
    .about = Tenter d’embaucher un de vos candidats (1 action)
    .label = Recruter { $grade_a }
    .aliases = embaucher, embauche, recruter, recrute
move-train = former
    .about = Envoyer un intercontrat en formation (sans action)
    .label = Former { $grade_a }
    .aliases = forme, formation
move-withdraw = retirer
    .about = Retirer un prestataire d’un site (sans action)
    .aliases = retire
move-play = jouer
    .about = Jouer une carte Batch de sa main (sans action)
    .aliases = joue, carte
move-end = finir
    .about = Finir ses actions, ou ne plus prendre de rendez-vous
    .aliases = fin, fini, passer, passe, terminer
move-book = rdv
    .about = Prendre un rendez-vous pour le tour suivant
    .label = { $site }
    .aliases = rendez-vous
move-discard = défausser
    .about = Au-delà de 8 cartes, en remettre une sous la pile sans la montrer
    .label = Défausser « { $card } »
move-restart = repartir
    .about = Après une faillite, monter une nouvelle SSII
    .label = Monter une nouvelle SSII
move-offer = proposer
    .about = Proposer un contrat : prêt, vente, formation ou promesse
    .aliases = propose, contrat
move-sell-card = vendre-carte
    .about = Proposer une de ses cartes à la vente ; seul l’acheteur la voit
move-buy-card = acheter-carte
    .about = Demander une carte à un rival ; lui seul sait laquelle
move-accept = accepter
    .about = Signer un contrat qu’on vous propose
    .label = Accepter l’offre { $offer }
move-decline = refuser
    .about = Refuser une offre
    .label = Refuser l’offre { $offer }
move-counter = négocier
    .about = Répondre à une offre par d’autres conditions
move-retract = annuler
    .about = Annuler une de ses offres
    .label = Annuler l’offre { $offer }
    .aliases = annule
move-break = rompre
    .about = Rompre un contrat et payer sa pénalité
    .label = Rompre le contrat { $contract }

field-site = site
    .about = Quel site ?
field-grade = grade
    .about = Non-informaticien, débutant ou expérimenté ?
field-promote = promotion
    .about = Quel rang occupe le prestataire à promouvoir ?
field-rank = rang
    .about = Quel rang occupe le prestataire à retirer ?
field-card = carte
    .about = Quelle carte ?
field-rival = rival
    .about = Chez quel rival ?
field-deal = objet
    .about = Sur quoi porte le contrat ?
field-partner = partenaire
    .about = Avec qui ?
field-text = promesse
    .about = La promesse, en toutes lettres. Tablée ne fait respecter que les paiements
field-rounds = durée
    .about = Combien de manches il dure, une fois commencé
field-delay = différé
    .about = Combien de manches attendre avant qu’il commence
field-signing = à la signature
    .about = Ce que l’acheteur paie à la signature, en dollars
field-value = à la livraison
    .about = Ce que l’acheteur paie quand le contrat commence, en dollars
field-each = par tour
    .about = Ce que l’acheteur paie une fois par manche, en dollars
field-term = à échéance
    .about = Ce que l’acheteur paie à l’échéance, en dollars
field-penalty = ma pénalité
    .about = Ce que vous payez si vous rompez le contrat, en dollars
field-their-penalty = sa pénalité
    .about = Ce que votre partenaire paie en cas de rupture, en dollars
field-offer = offre
    .about = Le numéro de l’offre
field-contract = contrat
    .about = Le numéro du contrat

deal-borrow-beginner = emprunter un débutant
deal-borrow-experienced = emprunter un expérimenté
deal-lend-beginner = prêter un débutant
deal-lend-experienced = prêter un expérimenté
deal-buy-novice = acheter un non-informaticien
deal-buy-beginner = acheter un débutant
deal-buy-experienced = acheter un expérimenté
deal-sell-novice = vendre un non-informaticien
deal-sell-beginner = vendre un débutant
deal-sell-experienced = vendre un expérimenté
deal-enrol-novice = faire former mon non-informaticien
deal-enrol-beginner = faire former mon débutant
deal-teach-novice = former son non-informaticien
deal-teach-beginner = former son débutant
deal-promise = vendre une promesse
    .aliases = promettre, promesse
deal-request = acheter une promesse
    .aliases = demander

label-place = { $site } : placer { $grade_a }
    .open = Placer chez { $site }
label-promote = promouvoir le rang { $rank }
label-visit = Visiter { $site }
    .open = Faire une simple visite
label-withdraw = Retirer de chez { $site }
    .open = Retirer quelqu’un
    .who = rang { $rank }, { $grade }
label-play = Jouer « { $card } »
    .open = Jouer une carte
    .at = 🃏 { $card } → { $target }
label-end = { $phase ->
        [book] Finir mon tour
        [restart] Passer
       *[act] Finir mes actions
    }
label-offer = Proposer un contrat
    .later = { $what } (plus tard)
label-sell-card = Vendre une carte
label-buy-card = Acheter une carte
label-counter = Négocier l’offre { $offer }
label-break = Rompre un contrat
label-booked = votre RDV
target-hits = touche { $names }
    .you = vous touche
    .both = touche { $names } et vous
target-helps = aide { $names }
    .you = vous aide
    .both = aide { $names } et vous
target-nobody = aucun concerné
target-free = une place libre
target-outsider = touche un externe
target-poached = { $grade_a }
target-cash = il lui reste { $cash }
label-free = { $free ->
        [0] complet
        [one] 1 libre, { $chance } %
       *[other] { $free } libres, { $chance } %
    }

## Questions

ask-to-act = { $actions ->
        [0] peut jouer des cartes ou finir ses actions
        [one] joue : encore 1 action
       *[other] joue : { $actions } actions
    } (vos cartes sont sous **Jouer**)
    .you = { $actions ->
        [0] Vos actions sont épuisées. Cartes et formation restent possibles avant de finir.
        [one] Encore 1 action : placer, recruter, visiter ou signer. Cartes et formation n’en coûtent pas.
       *[other] { $actions } actions : placer, recruter, visiter ou signer. Cartes et formation n’en coûtent pas.
    }
ask-to-book = peut prendre { $left } rendez-vous pour le prochain tour
    .you = Prenez { $left ->
        [one] un rendez-vous
       *[other] jusqu’à { $left } rendez-vous
    }. Au prochain tour, vous ne pourrez placer que là où vous en aurez un.
ask-to-discard = doit défausser { $cards ->
        [one] une carte
       *[other] { $cards } cartes
    } (bouton **Jouer**)
    .you = Vous ne pouvez garder que 8 cartes : défaussez-en { $cards }.
ask-to-restart = peut monter une nouvelle SSII
    .you = Repartez avec 20 $, un débutant, un candidat et 8 cartes, ou passez ce tour.
ask-to-answer = peut répondre à l’offre { $number } { DE($author) } (bouton **Jouer**)
    .you = Acceptez, refusez ou négociez l’offre { $number }. La partie continue en attendant.

## Refus

refusal-no-action-left = Cela coûte une action, et il ne vous en reste plus ce tour-ci.{ $reserved ->
        [0] {""}
       *[other] {" "}Vos offres en attente en bloquent { $reserved } : annulez-en une pour libérer son action.
    }
refusal-active-period-over = Vous avez fini vos actions pour ce tour.
refusal-book-later = Les rendez-vous se prennent une fois vos actions finies.
refusal-no-such-site = { $site } n’est pas en jeu.
refusal-already-visited = Une seule visite par site et par tour : vous avez déjà visité { $site }.
refusal-no-appointment = Pour placer, il faut un rendez-vous, et vous n’en avez pas{ $site_id ->
        [none] {""}
       *[other] {" "}chez { $site }
    }. Prenez-en un à la fin de votre tour.
refusal-no-way-in = Une visite exige un rendez-vous ou un prestataire sur place. { $site_id ->
        [none] Il ne reste aucun site à visiter ce tour-ci
       *[other] Vous n’avez ni l’un ni l’autre chez { $site }
    }.
refusal-no-free-place = Pour placer, il faut une place libre : { $site } en a 0 sur { $places }.
refusal-needs-training = Un non-informaticien doit être formé avant de partir en mission.
refusal-not-your-rank = Vos rangs chez { $site } : { $ranks }.
refusal-cannot-promote = Une promotion fait gagner un rang à l’un des vôtres. Chez { $site }, choisissez parmi ces rangs : { $ranks }.
refusal-nobody-on-site = Vous n’avez personne en mission{ $site_id ->
        [none] {""}
       *[other] {" "}chez { $site }
    }.
refusal-no-candidate = Aucun candidat{ $grade_id ->
        [none] {""}
       *[other] {" "}{ $grade }
    } ne vous attend. Ce sont les cartes qui en amènent.
refusal-already-interviewed = Un seul entretien par candidat et par tour. Réessayez au tour suivant.
refusal-not-on-bench = Il faut { $grade_a } en intercontrat, qui ne soit pas emprunté, et { $seat } n’en a pas.
refusal-bench-full = L’intercontrat compte { $most } places, toutes prises chez { $seat }.
refusal-nobody-to-train = Seul un débutant ou un non-informaticien en intercontrat chez vous peut être formé.
refusal-no-trainer = Pour former, il faut un expérimenté en intercontrat comme formateur, et { $seat } n’en a pas.
refusal-classroom-full = Une formation compte { $most } places, toutes prises chez { $seat }.
refusal-not-in-hand = « { $card } » n’est pas dans votre main, ou est réservée pour une vente.
refusal-not-for-sale = « { $card } » est une carte TP : personne ne peut l’avoir en main.
refusal-card-not-held = Vous n’avez pas la carte demandée.
refusal-no-cards = Vous n’avez aucune carte en main.
refusal-already-booked = Un seul rendez-vous par site, et vous en avez déjà un chez { $site }.
refusal-fully-booked = Un site accorde { $most } rendez-vous au plus, tous pris chez { $site }.
refusal-nothing-to-discuss = Un rendez-vous exige une place libre ou un de vos prestataires sur le site. Ce n’est pas le cas chez { $site }.
refusal-not-a-partner = Un contrat lie deux SSII en activité, dont celle qui joue : { $active }.
refusal-no-offers-now = Une offre se fait entre deux SSII en activité, pendant les actions de l’une d’elles.
refusal-too-many-offers = Vous pouvez faire { $most } offres par tour au plus.
refusal-too-many-counters = Une offre se négocie { $most } fois au plus. Acceptez ou refusez celle-ci.
refusal-too-many-contracts = Une SSII peut avoir { $most } contrats en cours, et { $seat } en a déjà autant.
refusal-cannot-pay = Il faudrait payer { $amount } tout de suite, et { $seat } a { $cash }.
refusal-no-such-offer = Vous n’avez pas d’offre de ce genre en attente.
refusal-no-such-contract = Vous n’avez pas ce contrat.

## Avertissements

caution-no-visit = Il ne vous reste pas d’action pour visiter { $site } : ce retrait vous y vaudra une pénalité.
caution-reserved = La place obtenue chez { $site } attend { $grade_a } de votre intercontrat, et il vous en manquerait un.
caution-owed = Le contrat { $number } exige { $grade_a } de votre intercontrat au début de la manche { $round }. S’il vous manque alors, ce sera une rupture.
caution-not-ready = Vous ne pourriez pas livrer aujourd’hui. { $why } Si rien n’a changé au début de la manche { $round }, ce sera une rupture.
caution-too-late = La partie s’arrête après la manche { $last } : ce contrat ne prendrait jamais effet.
caution-cut-short = La partie s’arrête après la manche { $last }, avant l’échéance de ce contrat. Ce qui restera à payer ou à finir sera perdu.

## La fin

ending-last-round = Les { $rounds } manches convenues sont jouées : le meilleur score l’emporte.
ending-fortune = { $seat } a atteint { $fortune } $, ce qui clôt la partie : le meilleur score l’emporte.
ending-round-limit = Personne n’a fait fortune en { $rounds } manches : le meilleur score l’emporte.

## Équivalents en texte

text-round = Manche { $round } sur { $last }
    .fortune = Manche { $round }, objectif { $fortune } $
text-scores = { $round }. Scores : { $scores }.
text-site = { $site } : { $staff } ; places libres : { $free }. Rendez-vous : { $lobby }.
    .outsider = externe
    .reserved = réservée à { $grade_a }
    .lent = { $who }, prêté par { $owner }
text-bug = Bug « { $card } » : { $effects }.
text-firm = { $name } : { $cash }, cartes : { $cards }. Intercontrat : { $bench }. Formation : { $pupils }. Candidats : { $desk }.
    .waiting = { $grade } (démission dans { $turns ->
        [one] 1 tour
       *[other] { $turns } tours
    })
    .learning = { $grade } (fin dans { $turns ->
        [one] 1 tour
       *[other] { $turns } tours
    })
    .trainer = un formateur
    .bankrupt = { $name } : en faillite.
    .failures = Faillites : { $count }.
text-own = Solde { $cash } · prochaine compta { $next } · score { $score }
text-card = { $number }. { $title }. { $rule }
text-standing = { $score } = solde { $cash } + effectif { $staff } + clients { $clients }
    .bankrupt = en faillite

## Contrats

terms-loan = { $seller } prête { $grade_a } à { $buyer }
terms-sale = { $seller } vend { $grade_a } à { $buyer }
terms-card = { $seller } vend { $card ->
        [none] une carte
       *[other] « { $card } »
    } à { $buyer }
terms-training = { $seller } forme { $grade_a } pour { $buyer }
terms-promise = { $seller } promet à { $buyer } : « { $text } »
terms = { $object }. { $dates }. { $payments }. { $penalties }.
    .outright = { $object }. { $dates }. { $payments }.
    .dates = { $now ->
        [yes] Effet immédiat
       *[no] Effet à la manche { $value }
    }{ $rounds ->
        [0] {""}
       *[other] , échéance à la manche { $term }
    }
    .payments = { $buyer } paie { $sums }
    .nothing = 0 $
    .penalties = Pénalité de rupture : { $seller } { $sellers }, { $buyer } { $buyers }
text-offer = ✉️ Offre { $number } : { $terms }
text-contract = 🤝 Contrat { $number } : { $terms }
    .signed = Signé à la manche { $round }.
    .brief = { $object }, jusqu’à la manche { $term }.
    .pending = { $object } au début de la manche { $value }.

## Pages

page-accounts = compta
    .about = La feuille de compta d’une SSII, une ligne par tour
    .choice = La compta de qui ? La vôtre par défaut
    .title = ### La compta { DE($name) }
    .opening = Solde initial : **{ $cash }**
    .line = Manche { $round } : { $sums } → **{ $cash }**
    .first = Avant son premier tour : { $sums } → **{ $cash }**
    .since = Depuis son dernier tour : { $sums } → **{ $cash }**
    .sites = missions
    .bench = intercontrat
    .training = formation
    .credit = crédit
    .debit = débit
    .key = -# Crédit et débit : les cartes et les contrats.
page-contracts = contrats
    .about = Les contrats en cours et les offres, avec toutes leurs conditions
    .choice = Les contrats de qui ? Tous par défaut
    .none = Aucun contrat ni aucune offre en cours.
    .more = -# Et { $count } de plus : nommez un joueur pour voir les siens.
page-odds = chances
    .about = Le calcul des chances de chaque jet
    .choice = Les jets de qui ? Les vôtres par défaut
    .title = ### Les chances { DE($name) }
    .table = -# Un d100 inférieur ou égal à la chance réussit. Elle reste entre { $least } et { $most }.
    .latest = **Derniers jets**
    .rolled = { $name }, { $sum }, jet de { $roll }
odds-placing = Placer { $grade_a } chez { $site } : { $base } + { $x } (places libres) + { $y } (prestataires sur place et clients)
odds-hiring = Embaucher { $grade_a } : { $base } + { $x } (prestataires en mission) + { $y } (clients)
odds-solvency = Éviter la faillite : { $base } + { $x } (prestataires) + { $y } (clients)
odds-sum = { $start }{ $modifier ->
        [none] {""}
       *[other] {" "}{ $modifier } ({ $roll ->
            [solvency] dette et cartes
           *[other] grade et cartes
        })
    } = **{ $total } %**{ $held ->
        [yes] , ramené à **{ $chance } %**
       *[no] {""}
    }
page-cards = cartes
    .about = Les cartes JOB, ou l’une d’elles
    .choice = Le titre d’une carte
    .copies = -# { $kind } · { $count } dans le paquet

## Images

picture-motto = Toi aussi monte ta SSII
picture-free = Libre
picture-reserved = Réservée
picture-outsider = Externe
picture-bench = INTERCONTRAT
picture-training = FORMATION
picture-desk = CANDIDATS
picture-score = score
    .full = score { $score }
    .short = { $score } pts
picture-actions = { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
picture-accounts = Solde
    .clients = Clients
    .missions = Missions
    .staff = Effectif
    .costs = Coûts
    .next = Par tour
picture-bankrupt = EN FAILLITE
picture-cards = cartes
picture-appointment = rendez-vous
picture-resigns = démission
picture-contracts = contrats
picture-failures = faillites
picture-scoring = LE SCORE
    .cash = par dollar
    .client = client
picture-no-card = Aucune carte en main
picture-chance = { $chance } %
picture-boost = Prochain jet { $by } %
picture-survival = Survie { $chance } %
picture-bookings = { $count } RDV à prendre
picture-penalty = Pénalité
picture-pays = paie
picture-title =
    .act = Placer et recruter
    .book = Rendez-vous
    .accounts = Les comptes
    .offer = Offre { $number }
    .counter = Contre-offre { $number }
    .over = Scores finaux
picture-task =
    .discard = { $count ->
        [one] 1 carte à défausser
       *[other] { $count } cartes à défausser
    }
    .restart = Une nouvelle SSII démarre avec { $cash }
picture-deal =
    .loan = Prêt d’{ $grade_a }
    .sale = Vente d’{ $grade_a }
    .card = Vente d’une carte
    .training = Formation d’{ $grade_a }
    .promise = Une promesse

## La consigne

order-decline-offers = refuser les offres
    .label = Refuser les offres { $span_id ->
        [1] pour cette manche
        [3] pendant 3 manches
       *[0] jusqu’à la fin
    }
    .standing = Refuser toute nouvelle offre { $span_id ->
        [0] jusqu’à la fin de la partie
       *[other] jusqu’à la fin de la manche { $last }
    }. Les contre-offres vous attendent toujours.
field-span = durée
    .about = Combien de temps ?
span-1 = cette manche
span-3 = pendant 3 manches
span-0 = jusqu’à la fin

chart-title = Score
