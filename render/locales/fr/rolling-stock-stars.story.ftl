## Événements. `.short` est le pied du plateau, après le jeton du joueur.

event-opened = Chacun commence avec { $cash }. Ordre de jeu : { $order }. Dans l’offre : { $offer }.
event-turn-began = 🚂 __Manche { $turn }__
event-drawn = On retourne { $company }, pour la prochaine manche.
    .inline = yes
event-cost-rose = ⚠️ Coût de possession : { $cost } par manche pour chaque société { $tier ->
        [1] à 1 étoile
       *[other] de { $tier } étoiles ou moins
    }.
event-went-bankrupt = 💥 { $corp } fait faillite : { $cause }. Ses actions sont annulées et { $companies } { $companies_count ->
        [one] quitte
       *[other] quittent
    } le jeu.
    .warning = { $corp } va faire faillite, et ses actions ne vaudront plus rien.
event-passed = { $seat } passe.
    .short = { $seat } passe
event-could-only-pass = { $seats } { $seats_count ->
        [one] ne peut
       *[other] ne peuvent
    } que passer.
event-auction-opened = 🔨 { $seat } met { $company } aux enchères à { $bid }.
    .short = { $company } aux enchères à { $bid }
event-raised = { $seat } monte à { $bid } sur { $company }.
    .short = { $seat } monte à { $bid }
event-left = { $seat } quitte l’enchère.
    .short = { $seat } renonce à { $company }
event-priced-out = { $seats } { $seats_count ->
        [one] ne peut
       *[other] ne peuvent
    } pas suivre.
    .inline = yes
event-auction-won = { $seat } remporte { $company } pour { $bid }.
event-share-bought = { $seat } achète une action { $corp } pour { $price }.
    .short = { $seat } achète { $corp } à { $price }
event-share-sold = { $seat } vend une action { $corp } pour { $price }.
    .short = { $seat } vend { $corp } à { $price }
event-president-changed = 🎩 { $seat } préside désormais { $corp }.
    .inline = yes
event-receivership-began = Plus aucun joueur n’en détient : { $corp } passe en administration.
    .inline = yes
event-reordered = Nouvel ordre, selon l’argent : { $order }.
event-foreign-bought = 🌐 L’investisseur étranger achète { $company } pour { $price }.
event-proposed = { $counter ->
        [yes] { $seat } propose un autre prix : { $company } à { $corp } pour { $price }.
       *[no] { $buying ->
            [yes] Au nom { of-corp }, { $seat } propose { $price } à { $addressee } pour { $company }.
           *[no] { $seat } propose { $company } à { $corp } ({ $addressee }) pour { $price }.
        }
    }
    .short = Proposé : { $company } à { $corp } pour { $price }
event-declined = { $seat } refuse la vente { of-company } à { $corp }.
    .short = Refusé : { $company } à { $corp }
event-withdrew = { $seat } retire sa proposition de vente { of-company } à { $corp }.
    .short = Retiré : { $company } à { $corp }
event-lapsed = La proposition de vente { of-company } à { $corp } pour { $price } expire.
    .warning = La phase va finir, et la proposition de vente { of-company } à { $corp } pour { $price } expirera sans réponse.
event-announced = 🌐 { $corp } demande { the-company } à l’investisseur étranger, pour { $price }.
    .short = { $corp } demande { $company } pour { $price }
event-intervened = { $seat } fait intervenir { $corp }, qui passe avant { $against }.
    .short = { $corp } prend { $company } avant { $against }
event-stood-aside = { $forced ->
        [yes] { $corp } ne peut plus payer { $company }, ni donc intervenir.
       *[no] { $corp } n’intervient pas sur { $company }.
    }
    .short = { $corp } laisse partir { $company }
event-acquired = 🤝 { $corp } achète { the-company } à { $source_id ->
        [none] { $seller_id ->
            [none] l’investisseur étranger
           *[other] { $seller }
        }
       *[other] { $source }
    } pour { $price } : { $synergy ->
        [0] {""}
       *[other] synergie +{ $synergy },{" "}
    }revenu total { $income }.
    .short = { $corp } achète { $company } pour { $price }
event-finished = { $seat } a terminé ses affaires.
    .short = { $seat } a terminé
event-resumed = Finalement, { $seat } n’a pas terminé.
    .short = { $seat } reprend
event-no-deal = { $everyone ->
        [yes] Aucune acquisition n’est possible.
       *[no] Aucune affaire possible pour { $seats }.
    }
event-nothing-to-close = { $everyone ->
        [yes] Personne n’a de société à fermer.
       *[no] Rien à fermer pour { $seats }.
    }
event-closed = { $corp_id ->
        [none] { $seat_id ->
            [none] L’investisseur étranger ferme { $company }, déficitaire
           *[other] { $seat } { $forced ->
                [yes] ne peut pas payer pour { $company } et doit la fermer
               *[no] ferme { $company }
            }
        }
       *[other] { $corp }{ $forced ->
            [yes] , en administration,
           *[no] {""}
        } ferme { $company }
    }{ $bonus ->
        [0] .
       *[other] {" "}et touche { $bonus }.
    }
    .short = { $seat } ferme { $company }
    .warning = Fermer { $company } est définitif et { $change_size ->
        [0] n’économise rien
       *[other] fait perdre { $change_size } de revenu par manche
    }.
event-earned = 💰 Revenus : { $amounts }.
event-dividend-paid = { $corp } { $amount ->
        [0] { $forced ->
            [no] ne verse pas de dividende
           *[yes] { $seat_id ->
                [none] est en administration et ne verse rien
               *[other] n’a pas de quoi verser un dividende
            }
        }
       *[other] verse { $amount } par action : { $paid }
    }.
    .short = { $corp } verse { $amount } par action
event-price-adjusted = ★ { $stars }/{ $required } : { $way ->
        [up] cours { $before } ↗ { $after }
        [down] cours { $before } ↘ { $after }
       *[level] le cours reste à { $after }
    }.
    .inline = yes
event-reached-top = 🏁 À 75, { $corp } met fin à la partie après ces dividendes.
    .warning = { $corp } va atteindre 75, ce qui met fin à la partie après les dividendes de cette manche.
event-end-card-flipped = 🏁 Il n’y a plus de société à vendre. On retourne la carte de fin : la prochaine manche est la dernière.
event-game-ended = 🏁 La partie est finie.
    .warning = Ce coup met fin à la partie.
event-issued = { $corp }{ $seat_id ->
        [none] , en administration, doit émettre
       *[other] {" "}émet
    } une action à { $price } : trésorerie { $cash }.
    .short = { $corp } émet une action à { $price }
event-did-not-issue = { $corp } n’émet pas d’action.
    .short = { $corp } n’émet pas d’action
event-floated = 🎩 { $seat } fonde { $corp } avec { $company } au cours de { $price }, verse { $paid } et reçoit { $shares ->
        [one] 1 action
       *[other] { $shares } actions
    } : trésorerie { $cash }.
    .short = { $seat } fonde { $corp } à { $price }
event-kept-private = { $forced ->
        [yes] { $seat } ne peut pas faire entrer { $company } en bourse.
       *[no] { $seat } garde { $company }.
    }
    .short = { $seat } garde { $company }

## Plateau en texte et fiches

text-nothing = aucune
text-foreigner = investisseur étranger
text-turn = Manche { $turn } · { $phase }.{ $last ->
        [yes] {" "}La carte de fin est retournée.
       *[no] {""}
    }
text-player = { $name } : argent { $cash }, fortune { $worth }
    .shares = actions : { $shares }
    .companies = { $companies } (revenu { $income })
text-corporation = { $corp } : cours { $price }, trésorerie { $cash }, revenu { $income }
    .spendable = peut dépenser { $cash }
    .stars = ★ { $stars }/{ $required }
text-president = présidée par { $name }
text-ownership = { $who } ; actions émises : { $issued }, à la banque : { $bank }, à émettre : { $unissued }
text-offer = Dans l’offre : { $cards }. Dans la pile : { $deck }.
    .now = { $company } à { $face } ({ $income })
    .later = { $company } à { $face } ({ $income }, à la prochaine manche)
text-foreign = Investisseur étranger : argent { $cash } ; sociétés : { $companies }.
text-costs = Coût de possession : { $cost } par société de { $tier } ★ ou moins.
text-standing = { $worth } = argent { $cash } + actions { $shares } + sociétés { $companies }
text-where = Propriétaire
    .foreign = À l’étranger
    .offer = Dans l’offre
    .out = Hors jeu
    .unseen = Pas encore vue
text-partners = Synergies, par propriétaire :
text-pick = Faites votre choix.
    .company = Choisissez une société pour voir sa fiche.
    .corporation = Choisissez une corporation pour voir ses comptes.
text-company = { $company } · { $name } · { $tier } ★ · { $where }
    Valeur faciale { $face } ; fourchette de prix de { $low } à { $high } ; revenu { $income } ; coût de possession { $cost }.
text-charter = { $corp } · { $name } · { $shares } actions. { $power }
text-unformed = Elle n’est pas fondée : on peut la choisir lors d’une entrée en bourse.
text-earnings = Revenu : { $printed } imprimé − { $cost } de coûts + { $synergy } de synergies + { $power } de pouvoir = { $total }.
text-ledger = Fortune au début de chaque manche
    .turn = Manche
    .now = Actuel
    .end = Fin

## Images

picture-turn = Manche { $turn }
picture-over = Partie finie
picture-column = Colonnes
    .corporations = Corporations
    .shares = Actions
    .sell = Vente
    .price = Cours
    .buy = Achat
    .cash = Caisse
    .income = Revenu
    .stars = Étoiles
    .next = Après
    .most = Max.
    .issue = Émis.
    .holders = Actionnaires
    .bidders = Enchérisseurs
    .synergy = Synergie avec ses corporations
    .offered = Prix
    .owns = Sociétés
    .pay = Par action
    .left = Trésorerie restante
    .new-price = Nouveau cours
    .power = D’abord un pouvoir
picture-legend = Légende
    .president = présidence
    .bank = à la banque
    .bank-short = banque
    .unissued = non émise
    .stars = Étoiles : acquises / requises
    .buyers = présidence, somme à dépenser
    .for-sale = fourchette de prix, propriétaire, revenu
    .weakest = valeur faciale, propriétaire, revenu avec synergies
    .owners = argent, revenu
    .costs = par société et par manche
    .next = Après : le cours sans dividende. Max. : le dividende maximal.
    .issue = Émis. : le prix d’une action émise, et le nouveau cours.
    .offer = valeur faciale, revenu
    .drawn = cadenas : manche suivante
    .tickets = Tickets : valeur faciale, fourchette de prix et, sur le talon, revenu net. Étoiles : acquises / requises.
    .partners = valeur faciale, propriétaire, revenu de la synergie
    .owned = fourchette de prix, revenu
picture-receiver = en administration
picture-unformed = Corporations à fonder
picture-shares = { $count } actions
picture-cash = argent
picture-worth = fortune
picture-spendable = À dépenser
picture-treasury = Trésorerie
picture-income = Revenu
picture-foreign = Investisseur étranger
picture-each-turn = { $income } / manche
picture-offer = Offre
picture-deck = { $count ->
        [0] Pile vide
       *[other] Pile : { $count }
    }
picture-last-turn = Dernière manche
picture-costs = Coût de possession
picture-auction = Enchère sur { $company } : { $name } mène à { $bid }
    .title = Enchère
picture-top-bid = Meilleure mise
picture-out = a quitté l’enchère
picture-buyers = Acheteurs
picture-for-sale = À vendre
picture-its-income = Son revenu
picture-to-answer = { $name } doit répondre
picture-may-take = { $name } peut l’acheter avant { $corp }
picture-more = et { $count } autres
picture-more-deals = { $count ->
        [one] 1 autre proposition est
       *[other] { $count } autres propositions sont
    } en cours.
picture-weakest = Les plus faibles
picture-owners = Propriétaires
picture-issue = Émettre
picture-if-kept = Revenu si on la garde
picture-ipo = Entrée en bourse
    .opening = Puis un cours
    .paid = Vous payez
    .received = Vos actions
    .treasury = Sa trésorerie
    .needed = Étoiles / requises
picture-final-prices = Derniers cours
picture-bidders = en lice
picture-owner = Appartient à { $owner }
picture-partners = Synergies
picture-figure = Chiffres
    .face = Valeur faciale
    .range = Fourchette de prix
    .resale = Prix de revente
    .stars = Étoiles / requises
    .printed = Revenu imprimé
    .net = Revenu net
    .cost = Coûts
    .synergy = Synergies
    .power = Pouvoir
    .cash = Argent
    .shares = Actions
    .companies = Sociétés
    .worth = Fortune
picture-card = Fiches
    .company = Société
    .corporation = Corporation
    .player = Joueur
