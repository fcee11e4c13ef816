## Ce qu’une carte ferait maintenant

use-materials = Mettez { $uses ->
        [one] 1 matière
       *[other] { $uses } matières
    } aux enchères : encaissez, ou surenchérissez.
use-production = Gagnez { $income } M. Utilise { $uses ->
        [one] 1 matière
       *[other] { $uses } matières
    } et rejette { $makes ->
        [one] 1 déchet
       *[other] { $makes } déchets
    }.
use-growth = Passez de { $growth } à { $grown } : { $ends ->
        [yes] cette manche devient la dernière.
       *[no] +1 point, et +1 M par production.
    }
use-staff = Recrutez ou licenciez. Il faut { $needs ->
        [one] 1 employé
       *[other] { $needs } employés
    }, vous en avez { $staff }.
use-innovation = Améliorez un service pour { $cost } M : jusqu’à +{ $points } points.
use-recycling = Déchets { $waste } → { $recycled }.
use-transfer = { $waste ->
        [0] Chaque rival reçoit 1 déchet.
       *[other] 1 déchet de moins. Chaque rival en reçoit 1.
    }
use-negotiation = Faites voter une règle. Pour 1 M, retirez aussi 1 déchet.
use-bribery = { $variant ->
        [yes] À garder : pour 1 M, évitez une alerte ou gagnez une voix.
       *[no] À garder : pour 1 M, vous échapperez à une alerte.
    }
use-advisor = { $loans ->
        [0] Double la plupart des cartes, ou ajoute 5 M à une production.
       *[other] Double la plupart des cartes, ou rembourse un emprunt (10 M).
    }

## Équivalents en texte et libellés

text-round = Manche { $round } · { $phase }
    .last = Dernière manche · { $phase }
text-lot = Lot { $lot } : { $cards }
text-auction-lot = 🔨 { $lot }
text-common = Déchets communs : { $waste } (vert jusqu’à { $green }, jaune jusqu’à { $yellow }, rouge jusqu’à { $red }).
text-rules = { $count ->
        [0] Aucune règle votée n’est en vigueur.
       *[other] En vigueur : { $rules }.
    }
text-factory = { $name } : { $parts }. Par production : personnel { $needs }, matières { $uses }, déchets { $makes }.{ $count ->
        [0] {""}
       *[other] {" "}En main : { $cards }.
    }
    .stock = croissance { $growth }, personnel { $staff }, matières { $silo }
    .waste = déchets { $waste } ({ $zone })
    .cash = argent { $cash } M
    .loans = emprunts { $count }
text-accounts = 💰 Votre argent : { $cash } M. Votre score si la partie s’arrêtait là : { $score }.
text-final = Votre score : { $score }.
text-short = 🏦 Les salaires de cette manche sont de { $wages } M : en l’état, vous devrez emprunter.
text-exposed = 🚨 Les déchets sont dans le { $zone } : une alerte vous coûterait { $fine } M{ $steps ->
        [0] {""}
       *[other] {" "}et { $steps } de croissance
    }.
text-votes = 🗳️ Votre argent vous donne { $votes } voix.
text-ballot = 🗳️ Vous donnez { $votes } voix { $side }{ $bribe ->
        [0] {""}
       *[other] , Corruption comprise
    }.
text-standing = { $total } = croissance { $growth } + innovations { $innovation } + argent { $half } (la moitié de { $cash } M){ $debt ->
        [0] {""}
       *[other] {" "}− emprunts { $debt }
    }
text-figure =
    .cash = argent
    .growth = croissance
    .waste = déchets
    .score = score
text-bid-more = Offrir plus
text-keep = Garder { $card }
text-sold = vous encaissez { $amount } M
text-unopposed = gratuit pour { $name }
text-understaffed = trop peu pour produire
text-on-credit = avec emprunt
text-innovate =
    .begun = Innover : { $track }…
    .single = Innover : { $track } { $now } → { $then }
    .alone = Seulement { $track } { $now } → { $then }
    .advised = Consultant : { $track } + { $second }
text-negotiate = { $rule } : { $rule_gist }
    .repeal = abroger « { $repealed } »
    .nothing = nettoyer seulement
    .clean = { $clean ->
        [yes] avec nettoyage
       *[no] sans nettoyage
    }
text-would-borrow = Cela coûte { $cost } M et vous avez { $cash } M. Vous emprunteriez { $debt } M, soit { $debt } points de moins sauf remboursement.
    .bid = Vous offrez { $cost } M et avez { $cash } M. Si vous l’emportez, vous emprunterez { $debt } M, soit { $debt } points de moins sauf remboursement.
text-would-be-short = Il vous resterait { $left } M, pour { $wages } M de salaires cette manche-ci : sans autre recette, vous devrez emprunter.
    .hire = Les salaires de cette manche passeraient à { $wages } M, et vous avez { $left } M : sans autre recette, vous devrez emprunter.
    .idle = Vous renonceriez à produire cette manche-ci, avec { $left } M pour { $wages } M de salaires : sans autre recette, vous devrez emprunter.

## Images

picture-lot = Lot { $lot }
picture-taken = pris
picture-kept = gardée pour la suite
    .last = gardée jusqu’au bout
picture-for-sale = En vente
    .materials = Matières en vente
picture-no-bid = Aucune offre
picture-vote = Vote
picture-repeal = Abroger ?
picture-alert = Alerte
    .waiting = { $cards ->
        [one] Prochaine carte de la pioche
       *[other] Parmi les { $cards } cartes de la pioche
    }
    .drawn = Remélangée à la prochaine manche
    .final = Certaine à la fin de cette manche
picture-staff = Employés
picture-wages = = salaires
picture-finish = Fin de partie
picture-points = Points
picture-loans = dette { $debt }
picture-zone = { $fine ->
        [0] sans risque
       *[other] amende { $fine }
    }
    .wide = { $low }–{ $high } : { $fine ->
        [0] sans risque
       *[other] amende { $fine }
    }
picture-common = Déchets communs
picture-rules = Règles en vigueur
picture-no-rule = Aucune pour l’instant. La carte Négociation ouvre un vote.
picture-scoring = Décompte final
    .lines =
        Votre croissance, de 14 à 20
        Les points des 3 fenêtres allumées
        La moitié de votre argent
        −10 par emprunt non remboursé
picture-scores = Décompte
    .parts =
        Croissance
        Innovations
        Argent ÷ 2
        Emprunts
        Total
picture-office = Bureau { DE($name) }
picture-ledger =
    .cash = Votre argent
    .wages = Salaires dus
    .score = Votre score actuel
picture-column =
    .growth = Croissance
    .staff = Employés
    .materials = Matières
    .waste = Déchets
    .cash = Argent
    .debt = Dette
    .scores =
        Croissance
        Innovation
        Argent ÷ 2
        Emprunts
        Total
picture-bid = Offre à battre
picture-bidder =
    .speaks = a la parole
    .waits = attend
    .seller = dernier mot
    .leads = en tête
    .out = hors course
picture-motion = Adopter « { $rule } » ?
    .repeal = Abroger « { $rule } » ?
picture-weight = { $amount } M : { $votes } voix
picture-threat =
    .waiting = { $cards ->
        [one] L’alerte est la prochaine carte de la pioche
       *[other] L’alerte est parmi les { $cards } cartes de la pioche
    }
    .drawn = L’alerte retourne dans la pioche à la prochaine manche
    .final = La dernière alerte tombe à la fin de cette manche
picture-span = { $span } déchets
picture-fine = −{ $fine } M, −{ $steps } croissance
    .growth = −{ $steps } de croissance
picture-bribe = Ou jouer Corruption, et ne payer que { $cost } M
picture-harmless = Tout est dans le vert : aucune amende
picture-no-card = Aucune carte en main
