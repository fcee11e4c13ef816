game-title = Müll + Money
    .about = Faites prospérer votre usine sans crouler sous ses déchets
    .credit = De Jürgen Strohm (Hans im Glück, 2001). La piste de la variante et quatre de ses règles sont de nous.
    .goal =
        À chaque manche, prenez un lot de trois cartes et jouez-les une à une : produisez, innovez, faites croître l’usine.
        Gardez les déchets dans le vert, sinon une alerte vous coûtera une amende et de la croissance.
        La partie finit à 20 de croissance. Vous marquez votre croissance, vos innovations et la moitié de votre argent, moins 10 par emprunt.

game-fillers = M million millions ouvrier n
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
phase-over = Partie terminée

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
    .gist = innover sur les déchets coûte 2 M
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
    .about = Afficher l’argent de chacun sur le plateau

## Coups

move-take = prendre
    .about = Prendre un lot de trois cartes, ou le mettre aux enchères si la règle est votée
    .aliases = prends, prendre lot, prendre le lot, prends le lot, choisir
move-produce = produire
    .about = Jouer Production : transformer des matières en argent et en déchets
    .label = Produire{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = produis, jouer production
move-sell = vendre
    .about = Jouer Matières : mettre aux enchères des matières de la réserve
    .label = Lancer une enchère{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = vends, vente, matières, jouer matières, vendre matières, vendre des matières
move-grow = croître
    .about = Jouer Croissance : avancer d’une case vers 20
    .label = Croître{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = croissance, grandir, agrandir, jouer croissance
move-hire = recruter
    .about = Jouer Personnel : prendre un employé de plus
    .label = Recruter{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = recrute, embaucher
move-fire = licencier
    .about = Jouer Personnel : un employé de moins, donc moins de salaires
    .label = Licencier{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = licencie
move-innovate = innover
    .about = Jouer Innovation : 5 M pour produire avec moins de personnel, de matières ou de déchets
    .aliases = innove, jouer innovation
move-recycle = recycler
    .about = Jouer Recyclage : retirer des déchets
    .label = Recycler{ $advisor ->
        [yes] {" "}+ Consultant
       *[no] {""}
    }
    .aliases = recyclage, recycle, jouer recyclage, recycler les déchets, recycler mes déchets
move-transfer = transférer
    .about = Jouer Transfert : 1 déchet de moins chez vous, 1 de plus chez chaque rival
    .label = Transférer
    .aliases = transfert, transfère, jouer transfert
move-negotiate = négocier
    .about = Dans la variante, jouer Négociation : proposer une règle, nettoyer, ou les deux
    .aliases = négocie, négociation, proposer, propose, jouer négociation
move-repay = rembourser
    .about = Jouer un Consultant pour rembourser un emprunt de 10 M
    .label = Consultant : rembourser
    .aliases = rembourse
move-discard = défausser
    .about = Défausser une carte sans la jouer
    .label = Défausser { $card }
move-keep = garder
    .about = Garder sa dernière carte pour la manche suivante
    .aliases = garde
move-bid = offrir
    .about = Faire son unique offre dans une enchère
    .label = Offrir { $amount } M
    .aliases = offre, enchérir, miser, mise
move-raise = surenchérir
    .about = Offrir 1 M de plus que la dernière offre
    .aliases = surenchère, monter, relancer
move-pass = passer
    .about = Ne rien offrir dans cette enchère
    .label = Passer
move-bribe = corrompre
    .about = Lors d’une alerte, jouer Corruption : payer 1 M et échapper au reste
    .label = Corrompre
    .aliases = corruption, jouer corruption
move-pay = payer
    .about = Lors d’une alerte, subir l’amende et garder sa carte Corruption
    .label = Payer l’amende
    .aliases = paie, payer l’amende
move-vote = voter
    .about = Dans la variante, voter en secret
    .label = Voter { $side }{ $bribe ->
        [yes] {" "}+ Corruption
       *[no] {""}
    }
    .aliases = vote
move-borrow = emprunter
    .about = Emprunter 10 M, à tout moment. Non remboursé, l’emprunt coûte 10 points
    .label = Emprunter
    .aliases = emprunt, emprunte, crédit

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
       *[no] doit prendre un lot (**Jouer** explique les cartes)
    }
    .you = { $auction ->
        [yes] Mettez un lot aux enchères. Vous parlez en dernier ; sans offre, il vous revient gratuitement.
       *[no] Prenez un lot. Vous en jouerez les cartes une à une.
    }
ask-to-play = { $last ->
        [yes] { $last_round ->
            [yes] doit décider du sort de sa dernière carte
           *[no] doit jouer ou garder sa dernière carte
        }
       *[no] doit jouer une carte
    }
    .you = { $last ->
        [yes] { $last_round ->
            [yes] C’est votre dernière carte de la partie. Seule Corruption mérite d’être gardée, pour la dernière alerte.
           *[no] Jouez votre dernière carte, ou gardez-la pour la manche suivante.
        }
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

chart-title = Score
