## Le classement des lots

order-rank-lots = classer les lots
    .standing = Manche { $round } : prendre le { $lot1 }{ $lot2_id ->
        [none] {""}
       *[other] {" "}{ $lot2 }
    }{ $lot3_id ->
        [none] {""}
       *[other] {" "}{ $lot3 }
    }{ $lot4_id ->
        [none] {""}
       *[other] {" "}{ $lot4 }
    }.
text-ranked = lot { $lot }
    .next = sinon le { $lot }
field-lot1 = premier choix
    .about = Quel lot préférez-vous ? Le moment venu, vous aurez le mieux classé de ceux qui restent.
field-lot2 = deuxième choix
    .about = Et s’il est déjà pris ?
field-lot3 = troisième choix
    .about = Et si les deux sont pris ?
field-lot4 = quatrième choix
    .about = Et si les trois sont pris ?

## Les cartes programmées

order-queue-cards = programmer mes cartes
    .standing = Manche { $round }, une carte à la fois : { $play1 }{ $play2_id ->
        [none] {""}
       *[other] {" "}{ $play2 }
    }{ $play3_id ->
        [none] {""}
       *[other] {" "}{ $play3 }
    }{ $play4_id ->
        [none] {""}
       *[other] {" "}{ $play4 }
    }.
text-queued =
    .innovate = Innover : { $track }{ $second_id ->
        [nothing] {""}
       *[other] {" "}et { $second } + Consultant
    }
    .twice = Innover : { $track } deux fois + Consultant
    .sell = Lancer une enchère{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .negotiate = Négocier : nettoyer seulement
    .keep = Garder { $card }
    .ask = Me demander la suite
    .zone = ⚠️ déchets dans le { $zone }
    .ends = ⚠️ fin de partie
    .vain = ⚠️ jamais jouée
    .blocked = impossible pour l’instant
    .short = pas assez d’argent pour l’instant
field-play1 = première carte
    .about = Quelle carte d’abord ? Si l’une est injouable ou exige un emprunt, je vous rends la main.
field-play2 = deuxième carte
    .about = Et la fois suivante ?
field-play3 = troisième carte
    .about = Et la fois suivante ?
field-play4 = quatrième carte
    .about = Et votre dernière carte ?

## Le prix des matières

order-price-materials = fixer mon prix pour les matières
    .standing = Manche { $round }, à chaque vente de matières : { $bidding_id ->
        [full] offrir { $price } (avec le dernier mot, juste ce qu’il faut)
        [least] surenchérir de 1 M, jusqu’à { $price }
       *[none] passer
    }.
text-price = { $amount } M l’unité
    .none = toujours passer
bidding-full = offrir d’emblée mon maximum
bidding-least = surenchérir de 1 M seulement
field-price = prix
    .about = Votre maximum par matière, cette manche-ci ? À 2 M l’unité, 5 coûtent 10 M. Je n’emprunte jamais.
field-bidding = offre
    .about = Vous n’avez qu’une offre, et les suivants peuvent la dépasser. Combien dois-je offrir ?

## La corruption

order-always-bribe = toujours corrompre aux alertes (1 M)
    .standing = Jusqu’à la fin de la partie : si une alerte vous frappe, jouer votre Corruption et payer 1 M.

## Pourquoi une consigne est levée

reason-would-borrow = Il faudrait { $cost } M et vous avez { $cash } M. Une consigne n’emprunte jamais.
reason-wages-at-risk = Il vous resterait { $left } M pour { $wages } M de salaires : vous risqueriez de devoir emprunter.
reason-would-pollute = Produire ferait maintenant passer les déchets dans le { $zone }.
reason-would-end = Croître mettrait maintenant fin à la partie.
reason-no-next-round = Cette manche est désormais la dernière : une carte gardée ne serait jamais jouée.
reason-hand-changed = Vous n’avez plus les cartes prévues.
reason-won-sales = { $sales ->
        [one] Vous avez remporté la vente.
       *[other] Vous avez remporté { $won } des { $sales } ventes.
    }
reason-outbid = { $sales ->
        [one] Une meilleure offre a remporté la seule vente.
       *[other] De meilleures offres ont remporté les { $sales } ventes.
    }
