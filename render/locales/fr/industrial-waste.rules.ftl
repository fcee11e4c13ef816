topic-winning = Comment gagner
    .text =
        Chacun dirige une usine. Dès que l’une d’elles atteint 20 de croissance, on finit la manche, on paie les salaires et une dernière alerte tombe. Vous marquez alors :
        - votre croissance, de 14 à 20 ;
        - 1, 3, 6, 10 ou 15 points pour chacun de vos trois services ;
        - la moitié de votre argent, arrondie à l’inférieur ;
        - moins 10 par emprunt.

        Le meilleur score l’emporte ; à égalité, le plus riche gagne. La partie s’arrête même si la dernière alerte ne laisse personne à 20, et au plus tard après 30 manches.
topic-round = Une manche
    .text =
        1. On pose des lots de trois cartes différentes, un de plus qu’il n’y a de joueurs. L’alerte peut sortir à ce moment.
        2. Chacun prend un lot.
        3. À tour de rôle, chacun joue ou défausse une carte, jusqu’à épuisement. Vous pouvez garder votre **dernière** carte pour la manche suivante.
        4. Chacun paie ses salaires : 1 M par employé.
        5. Le joueur suivant devient le premier.

        Vous débutez avec 15 M (millions), 5 matières, 5 employés et 14 de croissance.
topic-production = Production et croissance
    .text =
        La **Production** rapporte autant de millions que votre croissance. Les trois fenêtres allumées de votre usine indiquent le personnel qu’elle exige, les matières qu’elle utilise et les déchets qu’elle rejette. Faute de personnel, de matières ou de place pour tous les déchets, impossible de produire.

        La **Croissance** vous avance d’une case vers 20 : un point de plus, et 1 M de plus par production.
topic-innovation = Innovation et personnel
    .text =
        L’**Innovation** coûte 5 M et abaisse de 1 l’un de vos trois services : personnel exigé, matières utilisées ou déchets rejetés. Un service à 5, 4, 3, 2 ou 1 vaut 1, 3, 6, 10 ou 15 points : les dernières cases rapportent le plus.

        La carte **Personnel** recrute ou licencie un employé, entre 1 et 5. Moins d’employés, c’est moins de salaires, mais il en faut assez pour produire : innovez d’abord, licenciez ensuite.
topic-auctions = Matières et enchères
    .text =
        La carte **Matières** met aux enchères autant de matières qu’en utilise une de vos productions. Elles viennent de la réserve, pas de votre silo.

        En partant de la gauche du vendeur, chacun fait une seule offre ou passe, et le vendeur parle en dernier. Une offre doit dépasser la précédente, jusqu’à 50 M. Un rival qui l’emporte paie le vendeur ; le vendeur, lui, paie la banque. Sans offre, il les reçoit gratuitement.

        Vous pouvez offrir plus que vous n’avez : vous n’empruntez que si vous l’emportez. Cette carte ne se défausse pas, mais peut être gardée en dernier.
topic-waste = Déchets et alertes
    .text =
        Votre stock contient 16 déchets au plus. Quand l’alerte sort pendant la donne, puis une dernière fois à la fin :
        - **vert**, de 0 à 8 : rien ne se passe ;
        - **jaune**, de 9 à 12 : payez 5 M et perdez 1 de croissance ;
        - **rouge**, de 13 à 16 : payez 10 M et perdez 2 de croissance.

        La croissance ne descend jamais sous 14. Après une manche avec alerte, celle-ci retourne dans la pioche avec toute la défausse.

        Le **Recyclage** retire 3 déchets. Le **Transfert** vous en retire 1 et en donne 1 à chaque rival. La **Corruption**, si vous l’avez gardée en dernière carte, remplace toute la sanction par un versement de 1 M.
topic-advisor = Le Consultant
    .text =
        Joué en même temps qu’une autre carte, le Consultant donne :
        - **Production** : 5 M de plus ;
        - **Matières** : deux fois plus à vendre ;
        - **Croissance** ou **Personnel** : deux cases ;
        - **Innovation** : deux cases, sur un ou deux services, pour 10 M ;
        - **Recyclage** : deux fois plus de déchets retirés.

        Joué seul, il rembourse un emprunt contre 10 M. Rien d’autre ne le permet.
topic-cash = Argent et emprunts
    .text =
        L’argent reste secret jusqu’à la fin : le vôtre s’affiche sous **Jouer**. Tous les paiements étant annoncés, un rival attentif peut faire le compte, comme autour d’une vraie table. L’option « argent visible » le montre à tous.

        Si vous ne pouvez pas payer, vous empruntez par tranches de 10 M, au vu de tous. Vous pouvez aussi emprunter à tout moment, 10 fois au plus. Chaque emprunt non remboursé coûte 10 points.
topic-variant = La variante : déchets communs
    .text =
        Tous les déchets vont sur une même piste, de 8 cases par joueur : la première moitié est verte, le quart suivant jaune, le dernier rouge. Une alerte frappe **tout le monde**, et nul ne produit s’il manque de la place sur la piste.

        - Le Recyclage retire 2 déchets, ou 4 avec un Consultant.
        - Le Consultant ne se joue pas avec la Croissance.
        - Le Transfert devient la **Négociation** : faites voter une règle, payez 1 M pour retirer 1 déchet, ou les deux.
        - La Corruption peut acheter une voix au lieu de vous protéger.
topic-votes = La variante : les votes
    .text =
        Tous votent en même temps, en secret. Au dépouillement, moins de 10 M donnent 1 voix, de 10 à 20 M 2 voix, au-delà 3 voix. Une carte Corruption et 1 M en achètent une de plus. Une égalité vaut rejet.

        Les propositions possibles se choisissent avant la partie :
        - **Nettoyage imposé** : { rule-duty.text }.
        - **Arrêt au rouge** : { rule-shutdown.text }.
        - **Lots aux enchères** : le premier joueur sans lot en met un en vente entre ceux qui n’en ont pas, et parle en dernier. La banque encaisse.
        - **Écotaxe** : { rule-tax.text }.
        - **Subvention** : { rule-subsidy.text }.
        - **Tri sélectif** : { rule-sorting.text }.
        - **Écolabel** : { rule-label.text }.
        - **Abrogation** : { rule-repeal.text }.
topic-orders = Les consignes
    .text =
        Sous **Jouer**, puis **Consignes**, vous pouvez répondre d’avance, en secret :
        - **Classer les lots**, une fois posés : vous prenez le mieux classé de ceux qui restent.
        - **Programmer vos cartes**, une fois votre lot pris : elles sont jouées une à une pendant cette manche.
        - **Fixer un prix** par matière : j’offre ou je passe pour vous à toutes les ventes de la manche, même les vôtres.
        - **Toujours corrompre** : à chaque alerte, si vous avez la carte.

        Une consigne n’emprunte jamais. Elle est levée, et vous dit pourquoi, si une carte est injouable, ou si un paiement exige un emprunt ou compromet les salaires. Elle ne fait passer les déchets dans le jaune ou le rouge, et ne met fin à la partie, que si vous avez choisi un bouton marqué ⚠️.

        Les votes et les enchères de lots vous attendent toujours. Une réponse immédiate peut trahir une consigne.
topic-typing = Taper ses coups
    .text =
        `prendre 2` · `produire` · `croître` · `vendre` · `recruter` · `licencier` · `recycler` · `transférer` · `rembourser`
        `produire consultant` · `innover déchets` · `innover déchets personnel` (avec un Consultant)
        `défausser croissance` · `garder` · `emprunter`
        `offrir 4` · `surenchérir` · `passer` · lors d’une alerte, `corrompre` ou `payer`
        `négocier écotaxe` · `négocier écotaxe nettoyer` · `négocier abroger écotaxe` · `négocier rien`
        `voter pour` · `voter contre corruption` (en MP ou par `/waste voter`, jamais dans le salon)

        Dans le salon, je fais confirmer toute offre et tout paiement, que vous en ayez les moyens ou non, pour que ma question ne trahisse rien. Avec un point d’exclamation, comme dans `offrir 4!`, le coup est joué aussitôt, quitte à emprunter.
