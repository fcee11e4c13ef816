## Événements

event-round-began = 🏭 __Manche { $round }__ : { $seat } commence.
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
        [yes] Les déchets communs monteraient à { $waste }, dans le { $zone }{ $spared ->
            [yes] . L’écolabel vous protège, mais une alerte coûterait à chaque usine qui ne l’a pas
           *[no] {" "}: une alerte coûterait { $label ->
                [yes] à chaque usine sans écolabel, dont la vôtre,
               *[no] à chacun
            }
        }
       *[no] Vos déchets monteraient à { $waste }, dans le { $zone } : une alerte vous coûterait
    } { $fine } M et { $steps } de croissance.
event-grew = { $seat } atteint { $growth } de croissance{ $advisor ->
        [yes] , avec un Consultant
       *[no] {""}
    }.
    .short = { $seat } atteint { $growth } de croissance
    .effect = { $before } → { $growth }
event-last-round = 🏁 Cette manche est la dernière.
    .inline = yes
    .effect = dernière manche
    .warning = Atteindre 20 met fin à la partie, après les cartes de cette manche, les salaires et une dernière alerte.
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
    } : plus { $value ->
        [one] { $track_id ->
            [staff] qu’un employé
            [materials] qu’une matière
           *[waste] qu’un déchet
        }
       *[other] que { $value } { $track_id ->
            [staff] employés
            [materials] matières
           *[waste] déchets
        }
    }{ $second_id ->
        [none] {""}
       *[other] {" "}et { $second_value } { $second_id ->
            [staff] employé
            [materials] matière
           *[waste] déchet
        }{ $second_value ->
            [one] {""}
           *[other] s
        }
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
event-kept = { $seat } garde { $card }{ $last_round ->
        [yes] { $card_id ->
            [bribery] {" "}pour la dernière alerte
           *[other] , sans la jouer
        }
       *[no] {" "}pour la manche suivante
    }.
    .short = { $seat } garde { $card }
    .warning = Cette manche est la dernière : si vous gardez la carte { $card }, vous ne la jouerez jamais.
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

ending-reached-top = Une usine a atteint 20 de croissance à la manche { $rounds }.
ending-round-limit = Aucune usine n’a atteint 20 de croissance en { $rounds } manches.

## Refus

refusal-not-in-hand = Vous n’avez pas de carte { $card }.
refusal-no-such-lot = Il reste les lots { $free }.
refusal-too-few-staff = Il faut { $needed } employés pour produire ; vous en avez { $staff }.
refusal-too-few-materials = Il faut { $needed ->
        [one] 1 matière
       *[other] { $needed } matières
    } pour produire ; vous en avez { $held }.
refusal-no-room = Produire rejette { $waste ->
        [one] 1 déchet
       *[other] { $waste } déchets
    } ; il { $room ->
        [0] n’y a plus de place
        [one] reste 1 place
       *[other] reste { $room } places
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
refusal-sale-is-compulsory = La carte Matières ne se défausse pas : jouez-la, ou gardez-la si c’est votre dernière carte.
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
