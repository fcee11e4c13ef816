game-title = Le Jeu de l’Énergie
    .about = Remplissez votre programme énergétique et faites fortune en jouant sur les cours
    .credit = Auteur inconnu. La piste, les programmes et la plupart des cartes sont de notre invention.
    .goal =
        Remplissez votre programme : 15 unités de pétrole, charbon, gaz et uranium, sans excédent.
        Jouez toutes vos cartes, une par tour, avant de lancer les dés.
        Réunissez 100 milliards : quand un cours dépasse 10, chaque unité détenue rapporte.
game-fillers = cours
# Des noms de champs, tels que les règles les déclarent : ils ne se traduisent pas.
game-counts = units
game-ordinals = card

energy-oil = pétrole
    .of = de pétrole
    .the = le pétrole
    .aliases = petrol
energy-coal = charbon
    .of = de charbon
    .the = le charbon
energy-gas = gaz
    .of = de gaz
    .the = le gaz
energy-uranium = uranium
    .of = d’uranium
    .the = l’uranium

## Options

field-programme = programmes
    .about = L’énergie de chaque secteur est-elle fixée au départ ?
programme-imposed = imposés (idéal pour débuter)
programme-free = libres (les secteurs suivent vos stocks)
field-round-limit = limite de manches
    .about = Une partie enlisée s’arrête après ce nombre de manches

## Coups

move-roll = lancer
    .about = Lancer les dés et avancer son pion
    .label = Lancer les dés
    .aliases = lance, lancer les dés, lance les dés, dés
move-buy = acheter
    .about = Acheter jusqu’à 3 unités de l’énergie de sa case
    .label = Acheter { $units ->
        [one] { $units } unité
       *[other] { $units } unités
    }
    .aliases = achète, achat
move-sell = vendre
    .about = Vendre jusqu’à 5 unités de l’énergie de sa case
    .label = Vendre { $units ->
        [one] { $units } unité
       *[other] { $units } unités
    }
    .aliases = vends, vend, vente
move-pass = passer
    .about = Finir son tour sans transaction
    .label = Passer
move-fluctuate = fluctuer
    .about = Sur une case Fluctuation, faire monter ou baisser un cours par dé
    .aliases = fluctuation, varier, faire varier
move-play = jouer
    .about = Jouer une carte de sa main, avant de lancer les dés
    .aliases = joue, carte, négocier

field-units = unités
    .about = Combien d’unités
field-energy = énergie
    .about = Quelle énergie ?
field-points = points
    .about = La variation de son cours : +4 ou -4
field-other = autre énergie
    .about = Quel autre cours faites-vous varier ?
field-other-points = autres points
    .about = La variation du second cours
field-card = carte
    .about = Le titre de la carte, ou son numéro dans votre main

## Questions

ask-to-roll = doit lancer les dés{ $cards ->
        [0] {""}
       *[other] , ou jouer d’abord une carte (bouton **Jouer**)
    }
    .you = { $cards ->
        [0] Lancez les dés.
       *[other] Jouez une carte si vous le souhaitez, puis lancez les dés.
    }
ask-to-fluctuate = doit faire varier { $dice_count ->
        [1] un cours de { $dice }
       *[other] deux cours, de { $dice }
    }, en hausse (+) ou en baisse (−)
    .you = Fluctuation : faites varier { $dice_count ->
        [1] un cours de { $dice }
       *[other] deux cours, de { $dice }
    }. Au-delà de 10, une énergie rapporte à qui en détient.
ask-to-trade = peut acheter ou vendre des unités { $energy_of } à { $price }, ou passer
    .you = Achetez ou vendez des unités { $energy_of } à { $price }, ou passez.

## Événements

event-opened = Le marché ouvre : pétrole { $oil }, charbon { $coal }, gaz { $gas }, uranium { $uranium }. { $seat } l’emporte au dé et commence.
event-dealt = Vous recevez { $cards }.
event-rolled = 🎲 { $seat } fait { $dice } et tombe sur { $energy_id ->
        [none] une case Fluctuation
       *[other] une case { $energy }
    }.
    .short = { $seat } tombe sur { $energy_id ->
        [none] Fluctuation
       *[other] { $energy_the }
    }
event-drew-card = Un double : une carte de plus.
    .inline = yes
event-saw-card = Vous tirez « { $card } ».
    .inline = yes
event-reshuffled = La défausse est battue pour refaire le talon.
    .inline = yes
event-no-card-left = Un double, mais il ne reste aucune carte à tirer.
    .inline = yes
event-played-card = 🃏 { $seat } joue « { $card } ».
    .short = { $seat } joue « { $card } »
event-settled = { $cash_sign ->
        [zero] {""}
       *[other] { $cash } milliards{ $units_sign ->
            [zero] {""}
           *[other] ,{" "}
        }
    }{ $units_size ->
        [0] {""}
        [1] { $units } unité { $energy_of }
       *[other] { $units } unités { $energy_of }
    }.
    .inline = yes
event-bought = { $seat } achète { $units ->
        [one] 1 unité
       *[other] { $units } unités
    } { $energy_of } à { $price }, soit { $total ->
        [one] { $total } milliard
       *[other] { $total } milliards
    }.
    .short = { $seat } achète { $units ->
        [one] { $units } unité
       *[other] { $units } unités
    } { $energy_of }
event-sold = { $seat } vend { $units ->
        [one] 1 unité
       *[other] { $units } unités
    } { $energy_of } à { $price }, soit { $total ->
        [one] { $total } milliard
       *[other] { $total } milliards
    }.
    .short = { $seat } vend { $units ->
        [one] { $units } unité
       *[other] { $units } unités
    } { $energy_of }
event-passed = { $seat } passe.
    .short = { $seat } passe
event-could-not-trade = Rien à vendre, pas de quoi acheter : son tour s’arrête là.
    .inline = yes
event-fluctuated = { $seat } fait varier les cours.
event-price-moved = { $energy } { $before } → { $after }.
    .held = { $energy_the } reste à { $after }.
    .inline = yes
event-paid-out = 💰 Au-delà de 10, chaque unité { $energy_of } rapporte { $each } : { $paid }.
    .inline = yes
event-won = { $seat } remplit les quatre conditions et gagne.
    .warning = Ce coup fait gagner { $seat }.

## Refus

refusal-cannot-afford = { $units ->
        [one] 1 unité { $energy_of } à { $price } coûte
       *[other] { $units } unités { $energy_of } à { $price } coûtent
    } { $total } ; vous avez { $cash }.
refusal-buy-limit = On achète de 1 à { $most } unités à la fois.
refusal-sell-limit = On vend de 1 à { $most } unités à la fois.
refusal-too-few-units = Il faut { $units ->
        [one] 1 unité
       *[other] { $units } unités
    } { $energy_of } ; { $held ->
        [0] vous n’en avez pas
       *[other] vous en avez { $held }
    }.
refusal-wrong-market = On ne négocie que l’énergie de sa case : ici, { $energy_the }.
refusal-at-floor = À 1, { $energy_the } ne peut que monter.
refusal-same-energy = Les deux chiffres s’appliquent à deux énergies différentes.
refusal-wrong-points = Chaque chiffre sert une fois, en entier, en hausse ou en baisse : { $points }.
refusal-not-in-hand = « { $card } » n’est pas dans votre main.
refusal-one-card-a-turn = On ne joue qu’une carte par tour, et c’est déjà fait.
refusal-card-after-roll = Une carte se joue avant de lancer les dés. Gardez-la pour votre prochain tour.
refusal-no-units-in-first-round = Une carte qui coûte des unités ne se joue pas à la première manche.
refusal-cannot-pay = Cette carte coûte { $cost } milliards ; vous avez { $cash }.
refusal-nothing-to-give = Cette carte coûte { $units } unité ; vous n’en avez aucune.

## Fin

ending-completed = { $seat } a un programme complet, aucun excédent, aucune carte et au moins 100 milliards.
ending-round-limit = Personne n’a fini en { $rounds } manches : le programme le plus rempli l’emporte, et l’argent départage.

## Versions texte et libellés

text-prices = Manche { $round }. Cours : { $prices }.
text-nation = { $name } : { $cash ->
        [one] { $cash } milliard
       *[other] { $cash } milliards
    }, { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } ; { $units } ; case { $space } ({ $on }).
text-card = { $number }. { $title } : { $rule }.
text-todo = Il vous reste à { $tasks }.
    .units = obtenir { $count ->
        [one] 1 unité
       *[other] { $count } unités
    }
    .spare = écouler { $count ->
        [one] { $count } unité
       *[other] { $count } unités
    } en excédent
    .cards = jouer { $count ->
        [one] 1 carte
       *[other] { $count } cartes
    }
    .cash = gagner { $count ->
        [one] { $count } milliard
       *[other] { $count } milliards
    }
text-standing = programme { $filled }/15, { $cash ->
        [one] { $cash } milliard
       *[other] { $cash } milliards
    }{ $spare ->
        [0] {""}
       *[other] , { $spare } en excédent
    }{ $cards ->
        [0] {""}
        [one] , 1 carte en main
       *[other] , { $cards } cartes en main
    }
text-play = Jouer « { $title } »
text-fluctuate = Faire varier les cours
text-shift = { $energy } { $points } → { $price }
    .mine = +{ $cash } pour vous
    .rivals = +{ $cash } { $count ->
        [one] au rival
       *[other] aux rivaux
    }
text-payout = { $cash } en retour
text-unfilled = { $count } à racheter
text-spare = { $count } en trop
text-cash = argent
text-wins = victoire

## Images

picture-fluctuation = Fluctuation
picture-payout = +{ $each } / unité
picture-reserve = Réserve
picture-lacks = manque
picture-spare = en trop
picture-phase =
    .roll = Lancer les dés
    .fluctuate = Fluctuation
    .trade = Acheter ou vendre
    .over = Partie terminée
picture-track =
    .roll = Où mène chaque total des dés
    .fluctuate = Un seul dé fera ensuite repartir le pion
    .trade = Le pion vient d’avancer de { $throw }
picture-goal = POUR GAGNER, IL FAUT
    .lines =
        Un programme complet
        Rien en réserve
        Aucune carte en main
        Au moins 100 milliards

chart-title = Progression vers la victoire, en %
