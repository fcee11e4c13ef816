lesson-goal = **Faites fortune.** La plus grosse gagne : votre argent, plus la valeur de vos achats. Vous en êtes à { $worth }. Remportez d’abord des sociétés aux enchères. Vous les mettrez ensuite en bourse, et ferez monter leurs actions. Tout s’arrête quand une action vaut { $top }, ou une manche après la dernière société.

## Décisions

lesson-invest = **Remportez une société.** Vos { $cash } ne rapportent rien. Dans l’offre, { $company } part de { $face }, sa valeur faciale, et rapporte { $income } par manche. Elle compte aussi pour { $face } dans votre fortune : à ce prix, vous ne perdez rien. Appuyez sur **Enchère sur { the-company }** et misez { $face }. Vous pouvez aussi **Passer**.
    .no-auction = **Attendez la prochaine manche.** Avec { $cash }, aucune société de l’offre ne vous est accessible : celles qui ont un cadenas attendent la prochaine manche. **Passer** ne coûte rien, et qui garde le plus d’argent y jouera en premier.
lesson-bid = **Surenchérir ou renoncer.** La mise sur { $company } est de { $bid }, et vous avez { $cash }. Elle rapporte { $income } par manche et compte pour { $face } dans votre fortune : le reste sera à regagner. Un bon plafond est { $limit }, sa valeur plus une manche de revenu. Jusque-là, vous pouvez **Miser { $next }** ; au-delà, mieux vaut **Quitter l’enchère**. Seul le gagnant paie.
lesson-deal = **Les corporations achètent.** Vous présidez { $corp }, qui a { $cash } à dépenser en sociétés, dans la fourchette de prix de chaque ticket. Sa trésorerie ne rapporte rien : achetez ce qui ajoute le plus de revenu pour le prix. Un autre joueur peut refuser de vendre. Ensuite, même sans achat, choisissez **Terminer mes affaires**.
    .seller = **Vendre ou garder.** Les corporations, que fondent les joueurs, achètent maintenant des sociétés. Vous pouvez leur proposer les vôtres ({ $companies }), dans la fourchette du ticket. Vous encaissez, mais perdez le revenu : ne vendez que près du maximum. Pour tout garder, choisissez **Terminer mes affaires**.
lesson-answer = **Une offre pour { $company }.** { $corp } en propose { $price } ; sa valeur faciale est de { $face }. { $seller ->
        [none] Vous toucheriez la somme, et votre revenu varierait
       *[other] { $seller } toucherait la somme, et son revenu varierait
    } de { $change } par manche. Sa valeur plus une manche de ce revenu font { $fair } : à partir de là, vous pouvez **Accepter**. Sinon, mieux vaut demander **Un autre prix**, ou **Refuser**.
    .buyer = **On vous propose { $company }.** Votre corporation { $corp } paierait { $price } sur sa trésorerie, et son revenu varierait de { $change } par manche. Si c’est un gain, vous pouvez **Accepter** jusqu’à { $fair } environ, sa valeur faciale plus une manche de ce gain. Sinon, mieux vaut donner **Un autre prix**, ou **Refuser**.
lesson-intervene = **Vous avez la priorité.** { $against } demande { $company } à l’investisseur étranger, un vendeur automatique, mais votre corporation passe avant. Avec **{ $corp } prend { $company }**, elle dépense { $price } sur { $cash }, pour un revenu de { $gain } par manche. Si c’est un gain, prenez, sauf si elle doit vous acheter mieux. **Laisser faire** ne coûte rien.
lesson-close = **Rien à fermer.** Fermer une société, c’est la jeter : cela ne sert que si elle perd de l’argent. La plus faible des vôtres, { $company }, rapporte { $amount } par manche : pas encore de perte. Appuyez sur **Ne plus rien fermer** : les revenus suivent.
    .losing = **Arrêtez les frais.** { $company } perd maintenant { $amount } par manche. **Fermer { $company }** y met fin, mais sa valeur disparaît avec elle. Fermez-la si les pertes à venir dépassent cette valeur, et toujours si sa corporation ne peut pas payer : ce serait la faillite. Choisissez ensuite **Ne plus rien fermer**.
lesson-dividend = **Verser ou épargner.** { $corp } peut **Verser** jusqu’à { $most } sur chacune de ses { $issued } actions ; vous en avez { $held }. Puis ses étoiles font le cours : celles de ses sociétés, plus une par dizaine gardée. Elle en a { $stars }, il en faut { $required } pour rester à { $price } : au-dessus, il monte ; en dessous, il baisse. Essayez { $safe }, le maximum pour le meilleur cours, { $best }.
lesson-issue = **Lever des fonds.** Avec **Émettre une action**, { $corp } en vend une à la banque pour { $price }, et sa trésorerie passe à { $cash }. { $drops ->
        [yes] Le cours tombe de { $before } à { $price }, et
       *[no] Son pouvoir maintient le cours à { $price }, mais
    } il lui faudra plus d’étoiles pour s’y tenir. Émettez s’il lui manque de quoi vous acheter une société à la prochaine manche ; sinon, choisissez **Ne pas émettre**.
lesson-ipo = **Fondez une corporation.** Elle reçoit { $company } et son revenu ; vous la présidez et recevez des actions. La banque en achète autant : elle aura de quoi racheter vos sociétés. Fondez-en une tôt. Si c’est fait, mieux vaut **Garder la société** pour la lui vendre.
lesson-ipo-choice = **Prenez { $corp }, au cours de { $price }.** { $why } Aucun cours ne vous coûte moins : { $cost } en argent pour { $shares ->
        [one] 1 action
       *[other] { $shares } actions
    }, et elle démarre avec { $treasury }. Payer plus l’enrichit, mais vous laisse moins pour la prochaine enchère.
lesson-power = Pouvoirs
    .DA = Son pouvoir sert tout de suite : { $company } rapporte double, soit { $income } par manche.
    .PR = Son pouvoir sert tout de suite : 1 de plus par société, soit { $income } par manche.
    .SI = Ses deux étoiles offertes aident son cours à monter.
    .SM = Elle pourra lever des fonds sans faire baisser son cours.
    .OS = Elle obtient la première, et moins cher, les sociétés restées sans enchère.
    .S = Elle gagnera plus avec plusieurs sociétés assorties.
    .VM = Ses sociétés lui coûteront moins en vieillissant.
    .JS = Elle touche une prime pour les vieilles sociétés qu’elle jette.

## Idées

lesson-shares = **Les actions.** Chaque train est une corporation, que préside son premier actionnaire (le chapeau). Une action { $corp } vaut { $price } : c’est son cours. **Acheter** coûte { $buy }, si la banque en a ; **Vendre** rapporte { $sell }. Avec plus d’étoiles qu’il n’en faut (en vert), le cours montera ; avec moins (en rouge), il baissera. Achetez le vert, vendez le rouge.
lesson-own-sale = **Vendez à votre corporation.** { $corp } peut payer jusqu’à { $most } votre { $company }, qui ne compte que pour { $face } dans votre fortune. À vous l’argent, pour la prochaine enchère ; à elle le revenu. Appuyez sur **{ $corp } achète votre { $company }** et prenez le prix le plus haut.
lesson-synergy = **Les synergies.** Votre corporation { $corp } possède { $partners }, en synergie avec { $company }. Acheter { $company } lui rapporterait un bonus de { $synergy } par manche, en plus du revenu. Seules les corporations en profitent. Les boutons l’indiquent : préférez les sociétés qui en ont.
lesson-foreign = **L’investisseur étranger.** Figuré par un globe, il achète les sociétés dont personne n’a voulu, s’il peut payer ; il a { $cash }. Il ne peut pas gagner. Il revend aux corporations au prix maximum : { $high } pour { $company }. C’est cher : n’y allez qu’avec de l’argent de reste.
lesson-costs = **Les sociétés vieillissent.** Chaque société { $stars ->
        [one] à 1 étoile
       *[other] jusqu’à { $stars } étoiles
    } rapporte désormais { $cost } de moins par manche, ce dont les revenus affichés tiennent compte. Ce coût de possession montera et s’étendra à mesure que la pile s’épuise. Passez à des sociétés récentes, et vendez les actions des corporations à la traîne.
lesson-last-turn = **Dernière manche.** La partie finit après les dividendes, et chaque société jusqu’à 4 étoiles coûte désormais { $cost }. Une trésorerie ne compte pour personne : choisissez le dividende qui, ajouté au nouveau cours, donne le plus.
