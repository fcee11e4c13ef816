game-title = Müll + Money
    .about = Faites prospérer votre usine sans crouler sous ses déchets
    .credit = De Jürgen Strohm (Hans im Glück, 2001). La piste de la variante et quatre de ses règles sont de nous.
    .goal =
        À chaque tour, prenez un lot de trois cartes et jouez-les une à une : produisez, croissez, innovez.
        Gardez les déchets dans le vert, sinon une alerte vous coûtera une amende et de la croissance.
        La partie finit à 20 de croissance. Comptent la croissance, les innovations et la moitié de la caisse, moins 10 par emprunt.

game-fillers = M million millions
money = { $amount } M

card-materials = Matières
    .aliases = matière, matières premières, vente
card-production = Production
card-growth = Croissance
card-staff = Personnel
    .aliases = recrutement, licenciement
card-innovation = Innovation
card-recycling = Recyclage
card-transfer = Transfert
card-negotiation = Négociation
card-bribery = Corruption
card-advisor = Consultant
card-alert = Alerte

track-staff = personnel
    .verb = Exige
track-materials = matières
    .verb = Utilise
    .aliases = matière, matières premières
track-waste = déchets
    .verb = Rejette
    .aliases = déchet
track-nothing = rien

zone-green = vert
zone-yellow = jaune
zone-red = rouge

side-for = pour
    .aliases = oui
side-against = contre
    .aliases = non

phase-alert = Alerte
phase-draft = Choix des lots
phase-play = Jeu des cartes
phase-auction = Enchère
phase-vote = Vote
phase-over = Partie finie

## Les règles soumises au vote

rule-duty = nettoyage imposé
    .gist = toute Négociation paie le nettoyage
    .text = qui joue une Négociation doit payer 1 M pour retirer 1 déchet
rule-shutdown = arrêt au rouge
    .gist = les usines sales ne produisent plus
    .text = tant que les déchets sont dans le rouge, une usine qui en rejette 4 ou 5 ne peut pas produire
    .aliases = arrêt
rule-auctions = lots aux enchères
    .gist = ils vont au plus offrant
    .text = les lots sont vendus aux enchères, au profit de la banque
    .aliases = enchères
rule-repeal = abrogation
    .gist = abroger une règle en vigueur
    .text = une règle en vigueur est annulée
    .aliases = abroger, annuler, annulation
rule-tax = écotaxe
    .gist = 1 M par déchet rejeté au-delà de 2
    .text = une production rapporte 1 M de moins par déchet rejeté au-delà de 2
    .aliases = taxe
rule-subsidy = subvention
    .gist = innover en déchets coûte 2 M
    .text = une innovation sur les déchets coûte 2 M au lieu de 5
rule-sorting = tri sélectif
    .gist = le Recyclage retire 3 déchets
    .text = le Recyclage retire 3 déchets au lieu de 2
    .aliases = tri
rule-label = écolabel
    .gist = les alertes épargnent les usines propres
    .text = les alertes épargnent une usine qui rejette 1 ou 2 déchets
rule-nothing = rien
    .gist = aucune proposition
    .text = aucune proposition

## Options

field-variant = variante
    .about = La variante de l’auteur : des déchets communs, et des règles qui se votent
field-proposals = propositions
    .about = Les règles qu’une Négociation peut soumettre au vote
field-open-cash = argent visible
    .about = Afficher la caisse de chacun sur le plateau

## Coups

move-take = prendre
    .about = Prendre un lot de trois cartes, ou le mettre aux enchères si la règle est votée
    .aliases = prends, prendre lot, prendre le lot, prends le lot, je prends le lot, choisir
move-produce = produire
    .about = Jouer Production : changer des matières en argent, et en déchets
    .label = Produire{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = produis, je produis
move-sell = vendre
    .about = Jouer Matières : mettre aux enchères des matières de la réserve
    .label = Vendre{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = vends, je vends, vente, matières
move-grow = croître
    .about = Jouer Croissance : avancer d’une case vers 20
    .label = Croître{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = croissance, grandir
move-hire = recruter
    .about = Jouer Personnel : prendre un employé de plus
    .label = Recruter{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = recrute, je recrute, embaucher
move-fire = licencier
    .about = Jouer Personnel : un employé de moins, donc moins de salaires
    .label = Licencier{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = licencie, je licencie
move-innovate = innover
    .about = Jouer Innovation : 5 M pour produire avec moins de personnel, de matières ou de déchets
    .aliases = innove, j’innove
move-recycle = recycler
    .about = Jouer Recyclage : retirer des déchets
    .label = Recycler{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = recyclage, je recycle
move-transfer = transférer
    .about = Jouer Transfert : 1 déchet de moins chez vous, 1 de plus chez chaque rival
    .label = Transférer
    .aliases = transfert, transfère
move-negotiate = négocier
    .about = Dans la variante, jouer Négociation : proposer une règle, nettoyer, ou les deux
    .aliases = négocie, négociation, proposer, je propose
move-repay = rembourser
    .about = Jouer un Consultant pour rembourser un emprunt de 10 M
    .label = Consultant : rembourser
    .aliases = rembourse, je rembourse
move-discard = défausser
    .about = Jeter une carte sans la jouer
    .label = Défausser { $card }
    .aliases = défausse, je défausse, jeter
move-keep = garder
    .about = Garder sa dernière carte pour le tour suivant
    .aliases = garde, je garde
move-bid = offrir
    .about = Faire son unique offre dans une enchère
    .label = Offrir { $amount } M
    .aliases = offre, j’offre, enchérir, miser, mise
move-raise = surenchérir
    .about = Offrir 1 M de plus que la dernière offre
    .aliases = surenchère
move-pass = passer
    .about = Ne rien offrir dans cette enchère
    .label = Passer
    .aliases = passe, je passe
move-bribe = corrompre
    .about = Lors d’une alerte, jouer Corruption : payer 1 M et échapper au reste
    .label = Corrompre
    .aliases = corruption
move-pay = payer
    .about = Lors d’une alerte, subir l’amende et garder sa carte Corruption
    .label = Payer l’amende
    .aliases = paie, je paie, payer l’amende
move-vote = voter
    .about = Dans la variante, voter en secret
    .label = Voter { $side }{ $bribe ->
        [yes] {" "}+ Corruption
       *[no] {""}
    }
    .aliases = je vote
move-borrow = emprunter
    .about = Emprunter 10 M, à tout moment. Non remboursé, l’emprunt coûte 10 points
    .label = Emprunter
    .aliases = emprunt, emprunte, j’emprunte, crédit

field-lot = lot
    .about = Le numéro du lot
field-advisor = consultant
    .about = Jouer votre Consultant avec la carte
field-track = service
    .about = Le service à améliorer : personnel, matières ou déchets
field-second = second
    .about = Une seconde innovation, avec votre Consultant ?
field-rule = règle
    .about = Quelle règle soumettez-vous au vote ?
field-repealed = abrogée
    .about = Quelle règle faut-il abroger ?
field-clean = nettoyer
    .about = Payer aussi 1 M pour retirer 1 déchet ?
field-card = carte
    .about = Quelle carte ?
field-amount = montant
    .about = Votre offre, en millions
field-side = avis
    .about = Pour ou contre
field-bribe = corruption
    .about = Acheter une voix de plus, avec votre carte Corruption et 1 M ?

## Questions

ask-to-take = { $auction ->
        [yes] doit mettre un lot aux enchères
       *[no] doit prendre un lot
    }
    .you = { $auction ->
        [yes] Mettez un lot aux enchères. Vous parlez en dernier ; sans offre, il vous revient gratuitement.
       *[no] Prenez un lot. Vous en jouerez les cartes une à une.
    }
ask-to-play = { $last ->
        [yes] doit jouer ou garder sa dernière carte
       *[no] doit jouer une carte
    }
    .you = { $last ->
        [yes] Jouez votre dernière carte, ou gardez-la pour le tour suivant.
       *[no] Jouez ou défaussez une carte.
    }
ask-to-bid = doit faire une offre pour { $lot ->
        [0] { $materials ->
            [one] 1 matière
           *[other] { $materials } matières
        }
       *[other] le lot { $lot }
    }, ou passer{ $bid ->
        [0] {""}
       *[other] {" "}({ $leader } mène à { $bid } M)
    }
    .you = Faites une seule offre pour { $lot ->
        [0] { $materials ->
            [one] 1 matière
           *[other] { $materials } matières
        }
       *[other] le lot { $lot }
    }, ou passez. { $bid ->
        [0] Personne n’a encore rien offert.
       *[other] L’offre à battre est de { $bid } M.
    }{ $own ->
        [yes] {" "}Vous avez le dernier mot.
       *[no] {""}
    }
ask-to-bribe = doit corrompre l’inspecteur ou payer l’amende
    .you = Alerte ! Corrompez pour 1 M, ou gardez la carte et perdez { $fine } M{ $steps ->
        [0] {""}
       *[other] {" "}et { $steps } de croissance
    }.
ask-to-vote = { $count ->
        [1] doit
       *[other] doivent
    } voter en secret sur { $repeal ->
        [yes] l’abrogation de la règle
       *[no] la règle
    } « { $rule } »
    .you = Votez sur { $repeal ->
        [yes] l’abrogation de la règle
       *[no] la règle
    } « { $rule } » : { $rule_text }.

## Événements

event-round-began = 🏭 Tour { $round } : { $seat } commence.
event-lots-dealt = {""}
event-alert-struck = 🚨 { $final ->
        [yes] Dernière alerte !
       *[no] Alerte à la pollution !
    }{ $harmless ->
        [yes] {" "}Tout est dans le vert : aucune amende.
       *[no] {""}
    }
event-fined = { $seat }, dans le { $zone }, paie { $cost } M{ $steps ->
        [0] {""}
       *[other] {" "}et retombe à { $growth } de croissance
    }.
    .short = { $seat } paie { $cost } M d’amende
    .effect = −{ $cost } M{ $steps ->
        [0] {""}
       *[other] , croissance → { $growth }
    }
event-spared = L’écolabel protège { $seat }.
event-bribed = { $seat } glisse { $cost } M à l’inspecteur et échappe à l’amende.
    .short = { $seat } corrompt l’inspecteur
    .effect = −{ $cost } M
event-took-lot = { $seat } prend le lot { $lot }{ $cost ->
        [0] {""}
       *[other] {" "}pour { $cost } M
    } : { $cards }.
    .short = { $seat } prend le lot { $lot }
event-offered-lot = { $seat } met le lot { $lot } aux enchères : { $cards }.
    .short = { $seat } met le lot { $lot } en vente
event-offered-materials = { $seat } met { $materials ->
        [one] 1 matière
       *[other] { $materials } matières
    } aux enchères{ $advisor ->
        [yes] , avec un Consultant
       *[no] {""}
    }.
    .short = { $seat } ouvre une enchère
    .effect = { $materials ->
        [one] 1 matière
       *[other] { $materials } matières
    }
event-bid-made = { $seat } offre { $cost } M.
    .short = { $seat } offre { $cost } M
event-passed = { $seat } passe.
    .short = { $seat } passe
event-bought-materials = 🔨 { $seat } obtient { $materials ->
        [one] 1 matière
       *[other] { $materials } matières
    } { $cost ->
        [0] gratuitement
       *[other] et verse { $cost } M à { $seller_id ->
            [none] la banque
           *[other] { $seller }
        }
    }.
    .short = { $seat } remporte l’enchère
    .effect = { $materials ->
        [one] +1 matière
       *[other] +{ $materials } matières
    }
event-produced = { $seat } produit{ $advisor ->
        [yes] {" "}avec un Consultant
       *[no] {""}
    } : +{ $income } M{ $tax ->
        [0] {""}
       *[other] {" "}après { $tax } M d’écotaxe
    }, { $materials ->
        [one] −1 matière
       *[other] −{ $materials } matières
    }, { $waste ->
        [one] +1 déchet
       *[other] +{ $waste } déchets
    }.
    .short = { $seat } produit pour { $income } M
    .effect = +{ $income } M, { $waste ->
        [one] +1 déchet
       *[other] +{ $waste } déchets
    }
event-polluted = { $common ->
        [yes] Les déchets communs
       *[no] Ses déchets
    } montent à { $waste }, dans le { $zone }.
    .inline = yes
    .effect = passe au { $zone }
    .warning = { $common ->
        [yes] Les déchets communs monteraient à { $waste }, dans le { $zone } : une alerte coûterait à chacun
       *[no] Vos déchets monteraient à { $waste }, dans le { $zone } : une alerte vous coûterait
    } { $fine } M et { $steps } de croissance.
event-grew = { $seat } passe à { $growth } de croissance{ $advisor ->
        [yes] , avec un Consultant
       *[no] {""}
    }.
    .short = { $seat } passe à { $growth }
    .effect = { $before } → { $growth }
event-last-round = 🏁 Ce tour est le dernier.
    .inline = yes
    .effect = dernier tour
    .warning = Atteindre 20 met fin à la partie, après les cartes de ce tour, les salaires et une dernière alerte.
event-restaffed = { $seat } { $hired ->
        [yes] porte
       *[no] réduit
    } son personnel à { $staff }{ $advisor ->
        [yes] , avec un Consultant
       *[no] {""}
    }.
    .short = { $seat } { $hired ->
        [yes] recrute
       *[no] licencie
    }
    .effect = personnel → { $staff }
event-innovated = { $seat } innove pour { $cost } M{ $advisor ->
        [yes] , avec un Consultant
       *[no] {""}
    } : { $track } à { $value }{ $second_id ->
        [none] {""}
       *[other] {" "}et { $second } à { $second_value }
    } par production.
    .short = { $seat } innove
    .effect = −{ $cost } M, +{ $points } points
event-recycled = { $seat } recycle{ $advisor ->
        [yes] {" "}avec un Consultant
       *[no] {""}
    } : déchets { $before } → { $after }.
    .short = { $seat } recycle
    .effect = déchets { $before } → { $after }
event-transferred = { $seat } transfère des déchets : { $shed ->
        [0] {""}
       *[other] 1 de moins dans son usine,{" "}
    }1 de plus chez chaque rival.
    .short = { $seat } transfère des déchets
    .effect = { $shed ->
        [0] +1 déchet par rival
       *[other] −1 déchet, +1 par rival
    }
event-cleaned-up = { $seat } paie { $cost } M pour ramener les déchets communs à { $waste }.
    .short = { $seat } nettoie
    .effect = −{ $cost } M, déchets → { $waste }
event-proposed = 🗳️ { $seat } propose { $repeal ->
        [yes] d’abroger la règle
       *[no] la règle
    } « { $rule } » : { $rule_text }.
    .short = { $seat } appelle au vote
event-voted = Votre bulletin secret : { $side }{ $cost ->
        [0] {""}
       *[other] , avec Corruption
    }.
    .effect = { $cost ->
        [0] {""}
       *[other] +1 voix, −{ $cost } M
    }
event-ballot-shown = { $seat } : { $votes } voix { $side }{ $bribe ->
        [yes] , dont une achetée par Corruption
       *[no] {""}
    }.
event-counted = 🗳️ { $ayes } pour, { $noes } contre : la règle « { $rule } » { $repeal ->
        [yes] { $passed ->
            [yes] est abrogée
           *[no] reste en vigueur
        }
       *[no] { $passed ->
            [yes] entre en vigueur
           *[no] est rejetée
        }
    }.
    .short = { $passed ->
        [yes] Motion adoptée
       *[no] Motion rejetée
    } : { $ayes } pour, { $noes } contre
event-discarded = { $seat } défausse { $card }.
    .short = { $seat } défausse { $card }
event-kept = { $seat } garde { $card } pour le tour suivant.
    .short = { $seat } garde { $card }
event-borrowed = 🏦 { $seat } emprunte 10 M.
    .short = { $seat } emprunte 10 M
    .effect = +10 M, −10 points
    .warning = Un emprunt coûte 10 points à la fin, et seul un Consultant permet de le rembourser. Inutile d’emprunter d’avance : tout paiement emprunte ce qui lui manque.
event-had-to-borrow = 🏦 { $seat } doit emprunter { $amount } M.
event-repaid = { $seat } rembourse un emprunt, avec un Consultant.
    .short = { $seat } rembourse un emprunt
    .effect = −{ $cost } M, +10 points
event-wages-paid = Salaires : { $paid }.
event-books-opened = Chacun ouvre ses comptes.

ending-reached-top = Une usine a atteint 20 de croissance au tour { $rounds }.
ending-round-limit = Aucune usine n’a atteint 20 de croissance en { $rounds } tours.

## Refus

refusal-not-in-hand = Vous n’avez pas de carte { $card }.
refusal-no-such-lot = Les lots disponibles sont les lots { $free }.
refusal-too-few-staff = Il faut { $needed } employés pour produire ; vous en avez { $staff }.
refusal-too-few-materials = Il faut { $needed ->
        [one] 1 matière
       *[other] { $needed } matières
    } pour produire ; vous en avez { $held }.
refusal-no-room = Produire rejette { $waste ->
        [one] 1 déchet
       *[other] { $waste } déchets
    } ; il reste { $room ->
        [one] { $room } place
       *[other] { $room } places
    }.
refusal-shut-down = Arrêt au rouge : vous rejetez { $waste } déchets, la limite est de { $most }.
refusal-fully-grown = La croissance s’arrête à { $most }, et vous y êtes.
refusal-growth-unadvised = Dans la variante, le Consultant ne se joue pas avec la Croissance.
refusal-fully-staffed = Vous avez déjà { $most } employés, le maximum.
refusal-last-worker = Une usine garde au moins 1 employé.
refusal-track-at-end = Le service « { $track } » s’arrête à 1 : il ne reste plus de case.
refusal-nothing-to-innovate = Vos trois services sont déjà à 1.
refusal-no-waste = Il n’y a aucun déchet à retirer.
refusal-no-loan = Vous n’avez aucun emprunt à rembourser.
refusal-sale-is-compulsory = La carte Matières ne se défausse pas : jouez-la, ou gardez-la en dernier.
refusal-keep-only-last = Seule la dernière carte peut être gardée ; vous en avez { $held }.
refusal-bribery-waits = La Corruption se joue lors d’une alerte. D’ici là, gardez-la en dernière carte.
refusal-bid-too-low = Il faut maintenant offrir au moins { $least } M.
refusal-bid-too-high = Les offres s’arrêtent à { $most } M.
refusal-loan-limit = Vous avez déjà pris les { $most } emprunts volontaires autorisés.
refusal-not-on-the-menu = La règle « { $rule } » ne fait pas partie des propositions retenues pour cette table.
refusal-already-in-force = La règle « { $rule } » est déjà en vigueur.
refusal-not-in-force = La règle « { $rule } » n’est pas en vigueur.
refusal-nothing-to-repeal = Aucune règle n’est en vigueur : il n’y a rien à abroger.
refusal-nothing-to-negotiate = Plus de règle à proposer, ni de déchet à retirer.
refusal-idle-negotiation = Une Négociation doit proposer une règle ou nettoyer. Sinon, défaussez-la.
refusal-must-clean-up = Le nettoyage est imposé : toute Négociation paie 1 M pour retirer 1 déchet.
refusal-already-voted = Vous avez voté, et un bulletin ne se change pas.

## Ce qu’une carte ferait maintenant

use-materials = Enchère de { $uses ->
        [one] 1 matière
       *[other] { $uses } matières
    } : encaissez la meilleure offre, ou achetez.
use-production = Gagnez { $income } M. Utilise { $uses ->
        [one] 1 matière
       *[other] { $uses } matières
    } et rejette { $makes ->
        [one] 1 déchet
       *[other] { $makes } déchets
    }.
use-growth = Croissance { $growth } → { $grown }. { $ends ->
        [yes] Ce tour devient le dernier.
       *[no] +1 point, et +1 M par production.
    }
use-staff = Recrutez ou licenciez. Effectif : { $staff } ; il faut { $needs } pour produire.
use-innovation = Améliorez un service pour { $cost } M : jusqu’à +{ $points } points.
use-recycling = Déchets { $waste } → { $recycled }.
use-transfer = { $waste ->
        [0] Chaque rival reçoit 1 déchet.
       *[other] 1 déchet de moins. Chaque rival en reçoit 1.
    }
use-negotiation = Faites voter une règle. Pour 1 M, retirez aussi 1 déchet.
use-bribery = { $variant ->
        [yes] À garder : pour 1 M, évitez une alerte ou gagnez une voix.
       *[no] À garder en dernier : pour 1 M, vous échapperez à une alerte.
    }
use-advisor = { $loans ->
        [0] Double la plupart des cartes, ou ajoute 5 M à une production.
       *[other] Double la plupart des cartes, ou rembourse un emprunt (10 M).
    }

## Équivalents en texte et libellés

text-round = Tour { $round } · { $phase }
    .last = Dernier tour · { $phase }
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
    .cash = caisse { $cash } M
    .loans = emprunts { $count }
text-accounts = 💰 Votre caisse : { $cash } M. Votre score si la partie s’arrêtait là : { $score }.
text-final = Votre score : { $score }.
text-short = 🏦 Les salaires de ce tour sont de { $wages } M : en l’état, vous devrez emprunter.
text-exposed = 🚨 Les déchets sont dans le { $zone } : une alerte vous coûterait { $fine } M{ $steps ->
        [0] {""}
       *[other] {" "}et { $steps } de croissance
    }.
text-votes = 🗳️ Votre caisse vous donne { $votes } voix.
text-ballot = 🗳️ Vous donnez { $votes } voix { $side }{ $bribe ->
        [0] {""}
       *[other] , Corruption comprise
    }.
text-standing = { $total } = croissance { $growth } + innovations { $innovation } + caisse { $half } (la moitié de { $cash } M){ $debt ->
        [0] {""}
       *[other] {" "}− emprunts { $debt }
    }
text-figure =
    .cash = caisse
    .growth = croissance
    .waste = déchets
    .score = score
text-bid-more = Offrir plus
text-keep = Garder { $card }
text-sold = vendre à { $amount } M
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
text-would-be-short = Il vous resterait { $left } M, pour { $wages } M de salaires ce tour-ci : sans autre recette, vous devrez emprunter.
text-discreet = Vous en avez les moyens : { $cost } M sur vos { $cash } M. Dans le salon, je fais confirmer toute offre et tout paiement, pour ne pas trahir qui est à court d’argent.

## Images

picture-lot = Lot { $lot }
picture-taken = pris
picture-kept = gardée pour la suite
picture-for-sale = En vente
picture-no-bid = Aucune offre
picture-vote = Vote
picture-repeal = Abroger ?
picture-alert = Alerte
    .waiting = { $cards ->
        [one] Prochaine carte de la pioche
       *[other] Parmi les { $cards } cartes de la pioche
    }
    .drawn = Remélangée au prochain tour
    .final = Certaine à la fin de ce tour
picture-staff = Effectif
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
        La moitié de votre caisse
        −10 par emprunt non remboursé
picture-scores = Décompte
    .parts =
        Croissance
        Innovations
        Caisse ÷ 2
        Emprunts
        Total
picture-office = Bureau : { $name }
picture-cash = Votre caisse
picture-due = Salaires dus : { $wages } M
picture-mark =
    .staff = il en faut { $mark }
    .materials = il en faut { $mark }
    .waste = vert jusqu’à { $mark }
picture-score-now = Score si la partie s’arrêtait là
picture-row = LOT
    .kept = MAIN
picture-no-card = Aucune carte en main
