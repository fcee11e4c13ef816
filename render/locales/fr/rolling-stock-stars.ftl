game-title = Rolling Stock Stars
    .about = Enchères, corporations et bourse au temps du rail, sans le moindre dé
    .credit = Un jeu de Björn Rabenstein, édité par All-Aboard Games. Les images et les textes sont les nôtres.
    .goal =
        Finissez en tête : comptent votre argent, la valeur faciale de vos sociétés et le cours de vos actions.
        Remportez des sociétés aux enchères. Elles rapportent à chaque manche, jusqu’à ce qu’elles vieillissent.
        Faites de l’une d’elles une corporation, vendez-lui les autres, touchez des dividendes et faites monter son cours.

game-fillers = action actions chaque
table-seed-hash = -# L’ordre de la pile est fixé d’avance. Empreinte SHA-256 : `{ $hash }`
table-seed = -# Graine de la pile : `{ $seed }`

phase-1 = Investissement
    .short = Investir
phase-2 = Nouvel ordre
    .short = Ordre
phase-3 = Acquisitions
    .short = Acquisitions
phase-4 = Fermetures
    .short = Fermetures
phase-5 = Revenus
    .short = Revenus
phase-6 = Dividendes
    .short = Dividendes
phase-7 = Carte de fin
    .short = Fin
phase-8 = Émission
    .short = Émission
phase-9 = Entrée en bourse
    .short = Bourse

## Corporations

# Les sigles qui commencent par une voyelle appellent l’élision.
of-corp = { $corp ->
        [OS] d’OS
       *[other] de { $corp }
    }
of-company = { $company ->
        [AKE] d’AKE
        [E] d’E
        [OL] d’OL
       *[other] de { $company }
    }
# PR est aussi une corporation.
the-company = { $company ->
        [PR] la société PR
       *[other] { $company }
    }

corp-JS = JS
    .aliases = Junkyard Scrappers
corp-S = S
    .aliases = Synergistic
corp-OS = OS
    .aliases = Overseas Trading
corp-SM = SM
    .aliases = Stock Masters
corp-PR = PR
    .aliases = Prussian Railway
corp-DA = DA
    .aliases = Doppler AG
corp-VM = VM
    .aliases = Vintage Machinery
corp-SI = SI
    .aliases = Stars Inc

power-JS = fermer rapporte 2 × le revenu
    .text = Quand elle ferme une société, elle en touche deux fois le revenu imprimé.
power-S = +1 pour 2 synergies
    .text = Une synergie sur deux entre ses sociétés lui rapporte 1 de plus.
power-OS = priorité et rabais à l’étranger
    .text = Elle passe avant toutes les autres auprès de l’investisseur étranger, qui lui vend à la valeur faciale.
power-SM = émet sans baisse du cours
    .text = Elle émet ses actions au cours actuel, qui ne baisse pas.
power-PR = +1 par société
    .text = Chacune de ses sociétés lui rapporte 1 de plus.
power-DA = sa meilleure société paie double
    .text = Elle touche une seconde fois le revenu imprimé de sa société la plus chère.
power-VM = jusqu’à 10 de coûts en moins
    .text = À chaque manche, son coût de possession est réduit de 10 au plus.
power-SI = 2 étoiles de plus
    .text = Elle compte toujours deux étoiles de plus qu’elle n’en a.

cause-sale = son cours est tombé à 0
cause-income = elle ne peut pas couvrir sa perte
cause-stars = son cours est tombé à 0
cause-issue = l’émission a fait tomber son cours à 0

## Coups

move-auction = enchère
    .about = Mettre une société aux enchères, à sa valeur faciale ou plus
    .label = Enchère sur { the-company } à { $bid }
    .aliases = enchères
move-bid = miser
    .about = Surenchérir dans l’enchère en cours
    .label = Miser { $bid }
    .aliases = mise, enchérir, surenchérir, monter, relancer
move-buy = acheter
    .about = Acheter une action à la banque
    .label = Acheter une action { $corp }
    .aliases = achète, acheter une action
move-sell = vendre
    .about = Vendre une action à la banque
    .label = Vendre une action { $corp }
    .aliases = vends, vendre une action
move-pass = passer
    .about = Passer, quitter une enchère, ou renoncer à intervenir, à émettre ou à entrer en bourse
    .aliases = non merci
move-acquire = acquérir
    .about = Faire acheter une société par votre corporation, ou le proposer
    .label = { $corp } achète { $company } pour { $price }
    .aliases = annoncer, racheter
move-offer = céder
    .about = Vendre une société à une corporation, ou le proposer
    .label = Céder { $company } à { $corp } pour { $price }
    .aliases = cède, offrir
move-accept = accepter
    .about = Accepter une proposition qui vous est faite
    .label = Accepter : { $company } à { $corp } pour { $price }
move-decline = refuser
    .about = Refuser une proposition qui vous est faite
    .label = Refuser : { $company } à { $corp }
move-counter = négocier
    .about = Répondre à une proposition par un autre prix
    .label = Proposer { $price }
move-withdraw = retirer
    .about = Retirer une de vos propositions
    .label = Retirer ma proposition : { $company } à { $corp }
    .aliases = annuler
move-intervene = intervenir
    .about = Acheter la société de l’investisseur étranger avant la corporation qui l’a demandée
move-close = fermer
    .about = Fermer définitivement une société
    .label = Fermer { $company }
    .aliases = ferme
move-done = terminer
    .about = Terminer vos acquisitions ou vos fermetures
    .aliases = terminé, fin, fini, finir, j’ai fini
move-resume = reprendre
    .about = Revenir sur « terminer » tant que la phase dure
    .label = Je n’ai pas fini
move-dividend = dividende
    .about = Choisir ce que votre corporation verse par action
    .label = Verser { $amount }
    .aliases = verser
move-issue = émettre
    .about = Faire vendre à la banque une nouvelle action de votre corporation
    .label = Émettre une action
    .aliases = émission
move-ipo = fonder
    .about = Transformer votre société en corporation : c’est son entrée en bourse
    .label = Fonder { $corp } à { $price }
    .aliases = introduire

field-company = société
    .about = Quelle société ?
field-corp = corporation
    .about = Quelle corporation ?
field-bid = mise
    .about = Combien misez-vous ?
field-price = prix
    .about = À quel prix ?
field-amount = montant
    .about = Combien par action ?

page-company = société
    .about = La fiche d’une société, avec ses synergies et leurs propriétaires
    .choice = Le sigle ou le nom de la société
page-corporation = corporation
    .about = Le pouvoir d’une corporation, ses comptes et ses meilleurs achats
    .choice = Le sigle ou le nom de la corporation
page-player = joueur
    .about = Ce que possède un joueur, et les synergies de ses sociétés
    .choice = Le joueur
page-ledger = fortunes
    .about = La fortune de chacun, manche après manche

## Commandes

label-leave = Quitter l’enchère
label-pass = Passer
    .phase-1 = Passer
    .phase-3 = Laisser faire
    .phase-8 = Ne pas émettre
    .phase-9 = Garder la société
label-done = Terminer
    .phase-3 = Terminer mes affaires
    .phase-4 = Ne plus rien fermer
label-auction = Lancer une enchère
    .company = Enchère sur { the-company } (dès { $face }, { $earns })
label-bid = Miser { $least } ou plus ({ $earns })
label-buy = Acheter une action
label-sell = Vendre une action
label-acquire = Acheter une société pour { $corp }
    .company = { $corp } achète { $company } à { $seller } ({ $gain })
    .own = { $corp } achète votre { $company } ({ $gain })
    .settled = { $corp } achète { $source ->
        [none] votre { $company }
       *[other] { $company } à { $source }
    } pour { $price }
    .foreign = { $corp } achète { $company } à l’étranger pour { $price }
    .proposal = { $corp } propose { $price } pour { $company }
label-offer = Céder une société
    .company = Céder { $company } ({ $low }–{ $high })
    .corp = Céder { $company } à { $corp } ({ $gain })
label-accept = Accepter : { $company } à { $corp }
label-counter = Un autre prix pour { $company }
label-intervene = { $corp } prend { $company }
label-close = Fermer une société
label-dividend = Dividende { of-corp }
label-ipo = Fonder une corporation avec { $company }

effect-earns = revenu { $income }{ $synergy ->
        [0] {""}
       *[other] , synergie +{ $synergy }
    }
effect-left = il vous reste { $cash }
effect-gain = { $synergy ->
        [0] {""}
       *[other] synergie +{ $synergy },{" "}
    }revenu { $before } → { $after }
effect-rival-gain = revenu { of-corp } { $before } → { $after }
effect-unspent = reste { $cash }
effect-income = { $owner ->
        [none] votre revenu
        [OS] revenu d’OS
       *[other] revenu { DE($owner) }
    } { $change }
effect-stars = −{ $stars } ★
effect-bonus = prime de { $bonus }
effect-dividend = vous touchez { $mine }, trésorerie { $cash }, cours { $price }
effect-issue = trésorerie +{ $price }, cours { $price }
effect-ipo = vous payez { $paid }, { $shares ->
        [one] 1 action
       *[other] { $shares } actions
    }, trésorerie { $cash }
effect-presides = { $name } préside
    .you = vous présidez
effect-receivership = en administration
effect-bankrupt = faillite
effect-ends = fin de la partie
warning-ruin = Avec { $cash } en trésorerie et un revenu de { $income }, { $corp } ferait faillite dans cette manche.

## Questions

ask-to-invest = doit lancer une enchère, acheter ou vendre une action, ou passer
    .you = Lancez une enchère, achetez ou vendez une action, ou passez. La phase finit quand tous ont passé d’affilée.
ask-to-bid = doit miser plus de { $bid } sur { $company }, ou quitter l’enchère
    .you = La meilleure mise sur { $company } est de { $bid }. Surenchérissez, ou quittez cette enchère pour de bon.
ask-to-deal = { $count ->
        [one] peut
       *[other] peuvent
    } négocier des sociétés (bouton **Jouer**), puis terminer
    .you = Les corporations peuvent acheter des sociétés. Concluez ou proposez vos affaires, puis terminez.
ask-to-answer = peut répondre à { $author } : { $company } à { $corp } pour { $price }
    .you = { $buying ->
        [yes] { $corp } propose { $price } pour { $company }.
       *[no] On propose { $company } à { $corp } pour { $price }.
    } Acceptez, refusez ou donnez un autre prix.
ask-to-intervene = doit dire si { $corp } prend { $company } pour { $price }, avant { $against }
    .you = { $against } demande { $company } à l’investisseur étranger. { $corp } est prioritaire et peut la prendre pour { $price }.
ask-to-close = { $count ->
        [one] peut
       *[other] peuvent
    } fermer des sociétés, puis terminer
    .you = Fermez les sociétés qui coûtent plus qu’elles ne valent, puis terminez. Les revenus suivent.
ask-to-pay = doit fixer le dividende { of-corp }, jusqu’à { $most } par action
    .you = Fixez le dividende { of-corp }, par action. Chaque tranche de 10 gardée en trésorerie vaut une étoile, et les étoiles font le cours.
ask-to-issue = doit dire si { $corp } émet une action à { $price }
    .you = { $corp } peut vendre à la banque une nouvelle action pour { $price }. Il lui faudra ensuite plus d’étoiles.
ask-to-float = doit transformer { $company } en corporation, ou la garder
    .you = Choisissez la corporation à fonder avec { $company }, puis son cours. Ou gardez la société et son revenu.

## Refus

refusal-not-on-offer = { $company } n’est pas dans l’offre : on ne peut pas la mettre aux enchères.
refusal-not-yet-available = { $company } a été retournée dans cette manche. Elle ne sera disponible qu’à la prochaine.
refusal-below-face = L’enchère sur { $company } s’ouvre au moins à sa valeur faciale, { $face } ; vous misez { $bid }.
refusal-bid-too-low = Il faut dépasser la dernière mise, qui est de { $standing } ; vous misez { $bid }.
refusal-bid-beyond-cash = On ne mise pas plus que son argent : il faudrait { $bid } et vous avez { $cash }.
refusal-not-formed = { $corp } n’est pas fondée.
refusal-no-share-in-bank = Seules les actions de la banque sont à vendre, et elle n’a aucune action { $corp }.
refusal-share-too-dear = Une action { $corp } se paie au cours libre suivant, { $price } ; vous avez { $cash }.
refusal-no-share-held = Vous n’avez aucune action { $corp }.
refusal-not-president = Il faut présider { $corp } pour décider en son nom.
refusal-not-yours = { $company } n’est ni à vous, ni à une corporation que vous présidez. Pour l’acheter, écrivez « acquérir { $company } ».
refusal-not-for-sale = Une corporation achète à un joueur, à une corporation ou à l’investisseur étranger. Aucun ne possède { $company }.
refusal-already-owned = { $corp } possède déjà { $company }.
refusal-already-traded = Une société ne change de mains qu’une fois par manche, et c’est déjà fait pour { $company }.
refusal-only-company = Une corporation garde au moins une société, et { $company } est la dernière { of-corp }.
refusal-in-receivership = { $corp } est en administration : elle ne négocie pas.
refusal-outside-range = { $company } se vend entre { $low } et { $high } ; vous avez indiqué { $price }.
refusal-foreign-price = L’investisseur étranger ne marchande pas : { $company } coûte { $price } à { $corp }.
refusal-cannot-spend = { $company } coûterait { $price } ; { $corp } peut dépenser { $spendable }.{ $held_back ->
        [0] {""}
       *[other] {" "}Le reste, { $held_back }, vient d’une vente de cette phase ou est réservé à l’investisseur étranger.
    }
refusal-announcement-pending = Un seul achat à la fois à l’investisseur étranger : celui { of-company } par { $corp } n’est pas réglé.
refusal-too-many-proposals = Vous ne pouvez avoir que { $most } propositions en cours. Retirez-en une, ou attendez une réponse.
refusal-no-such-proposal = Aucune proposition de ce genre ne vous attend.
refusal-other-price = La proposition est à { $price }. Pour un autre prix, négociez.
refusal-nothing-to-buy = { $corp } peut dépenser { $spendable }, ce qui ne lui permet aucun achat pour l’instant.
refusal-nothing-to-sell = Aucune vente possible : il faut un acheteur solvable, et une société qui ne soit ni la dernière d’une corporation, ni tout juste achetée.
refusal-no-buyer = { $company } se vend au moins { $low }, et aucune corporation qui pourrait l’acheter n’en a les moyens.
refusal-no-corporation = Seules les corporations achètent dans cette phase, et vous n’en présidez aucune. Vous pouvez céder vos sociétés.
refusal-said-done = Vous avez dit avoir terminé. Revenez d’abord dessus, avec « reprendre ».
refusal-must-close = Vos sociétés rapportent { $income } et vous avez { $cash }. Fermez-en jusqu’à pouvoir payer.
refusal-dividend-over-card = Au cours de { $price }, le dividende va de 0 à { $most } par action.
refusal-dividend-over-cash = Verser { $amount } sur chacune des { $issued } actions émises coûte { $total } ; { $corp } a { $cash }.
refusal-other-corporation = Les corporations jouent par cours décroissant, et c’est le tour { of-corp }.
refusal-other-company = Les sociétés passent par valeur faciale décroissante, et c’est le tour { of-company }.
refusal-already-formed = { $corp } est déjà en jeu. Choisissez une corporation libre.
refusal-not-an-ipo-price = Pour { $company }, société à { $tier } ★, les cours de départ possibles sont { $prices }.
refusal-price-taken = Deux corporations n’ont jamais le même cours, et { $corp } est à { $price }.
refusal-ipo-too-dear = À { $price }, vous paieriez { $shares } × { $price } − { $face } = { $cost } ; vous avez { $cash }.

## La fin

ending-bought-at-top = Une action { $corp } a été achetée à 75.
ending-stood-at-top = { $corps } { $corps_count ->
        [one] a
       *[other] ont
    } atteint le cours de 75.
ending-last-turn-played = Les sociétés sont épuisées et la dernière manche est jouée.

chart-title = Fortune
chart-rounds = Manche
