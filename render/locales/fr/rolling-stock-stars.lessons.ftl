lesson-goal = **Faites fortune.** Vous investissez, et la plus grosse fortune gagne : argent, valeur faciale de vos sociétés, cours de vos actions. Vous en êtes à { $worth }. Remportez des sociétés, fondez des corporations, faites monter leur cours. Tout s’arrête quand un cours atteint { $top }, ou un tour après la dernière société.

## Décisions

lesson-invest = **Remportez une société.** Vous avez { $cash }. Dans l’Offre, { $company } part de { $face }, sa valeur faciale, et rapporte { $income } par tour ; l’argent qui dort, rien. Appuyez sur **Enchère { $company }** et misez, ou bien **Passer**.
    .no-auction = **Investir ou attendre.** Avec { $cash }, aucune société de l’Offre ne vous est accessible : celles qui ont un cadenas attendent le prochain tour. Vous pouvez acheter ou vendre une action, ou **Passer**.
lesson-bid = **Surenchérir ou renoncer.** La mise sur { $company } est de { $bid }, et vous avez { $cash }. Elle rapporte { $income } par tour et compte pour { $face } dans votre fortune : tout ce qui dépasse sera à regagner. **Miser { $next }** ou plus, ou bien **Quitter l’enchère** pour de bon ? Seul le gagnant paie.
lesson-deal = **Les corporations achètent.** Vous présidez { $corp }, qui a { $cash } à dépenser en sociétés, sur sa propre trésorerie. Chaque ticket donne une fourchette de prix. Un autre joueur doit accepter de vendre ; avec vous-même, c’est conclu aussitôt. Ensuite, même sans achat : **Terminer mes affaires**.
    .seller = **Vendre ou garder.** Seules les corporations achètent : quand vous en présiderez une, vous le ferez ici. D’ici là, proposez-leur ce que vous avez ({ $companies }), dans la fourchette du ticket : vous encaissez, mais perdez le revenu. Pour tout garder : **Terminer mes affaires**.
lesson-answer = **Une offre pour { $company }.** { $corp } en propose { $price } ; sa valeur faciale est de { $face }, sa fourchette de { $low } à { $high }. { $seller ->
        [none] Vous toucheriez la somme, et votre revenu varierait
       *[other] { $seller } toucherait la somme, et son revenu varierait
    } de { $change } par tour. Vous pouvez **Accepter**, **Refuser** ou demander **Un autre prix**.
    .buyer = **On vous propose { $company }.** Votre corporation { $corp } paierait { $price } sur sa trésorerie (fourchette : { $low } à { $high }), et son revenu varierait de { $change } par tour. Vous pouvez **Accepter**, **Refuser** ou donner **Un autre prix**.
lesson-intervene = **Vous avez la priorité.** { $against } demande { $company } à l’investisseur étranger, mais votre corporation passe avant. Avec **{ $corp } prend { $company }**, elle dépense { $price } sur { $cash }, pour un revenu de { $gain } par tour. **Laisser faire** ne coûte rien.
lesson-close = **Rien à fermer.** Fermer une société, c’est la jeter : cela ne sert que si elle perd de l’argent. La plus faible des vôtres, { $company }, rapporte { $amount } par tour, synergies comprises : pas encore de perte. Appuyez sur **Ne plus rien fermer** : les revenus suivent.
    .losing = **Arrêtez les frais.** { $company } perd maintenant { $amount } par tour. **Fermer { $company }** y met fin, mais vous perdez sa valeur faciale, ou ses étoiles si elle est à une corporation. Une corporation qui ne couvre pas sa perte fait faillite. Ensuite : **Ne plus rien fermer**.
lesson-dividend = **Verser ou épargner.** { $corp } peut **Verser** jusqu’à { $most } sur chacune de ses { $issued } actions ; vous en avez { $held }. Puis ses étoiles font le cours : celles de ses sociétés, plus une par dizaine gardée. Elle en a { $stars }, il en faut { $required } pour rester à { $price } : au-dessus, il monte ; en dessous, il baisse.
lesson-issue = **Lever des fonds.** Avec **Émettre une action**, { $corp } en vend une à la banque pour { $price }, et sa trésorerie passe à { $cash }. { $drops ->
        [yes] Le cours tombe de { $before } à { $price }, et
       *[no] Son pouvoir maintient le cours à { $price }, mais
    } il lui faudra plus d’étoiles. Utile si elle a une société à acheter au prochain tour ; sinon, **Ne pas émettre**.
lesson-ipo = **Fondez une corporation.** Elle détient des sociétés et touche leurs revenus ; vous la présidez. Choisissez son pouvoir, puis son cours. À { $price }, vous apportez { $company } et { $cost } en argent contre { $shares ->
        [one] 1 action
       *[other] { $shares } actions
    }. La banque en prend autant : voilà { $treasury } en caisse pour racheter vos sociétés. **Garder la société** vous laisse { $income } par tour.

## Idées

lesson-shares = **Les actions.** Chaque train est une corporation. Une action { $corp } compte pour { $price } et touche des dividendes. Le cours passe d’abord à la case libre voisine : **Acheter** coûte { $buy }, si la banque en a ; **Vendre** rapporte { $sell }. Qui en a le plus préside (le chapeau) et décide pour elle.
lesson-own-sale = **Vendez à votre corporation.** { $corp } peut payer jusqu’à { $most } votre { $company }, qui ne compte que pour { $face } dans votre fortune. À vous l’argent, pour la prochaine enchère ; à elle le revenu et les étoiles. Appuyez sur **{ $corp } achète votre { $company }** et fixez le prix.
lesson-synergy = **Les synergies.** Votre corporation { $corp } possède { $partners }, en synergie avec { $company }. Acheter { $company } lui rapporterait un bonus de { $synergy } par tour, en plus du revenu. Seules les corporations en profitent, et les boutons l’indiquent avant l’achat.
lesson-foreign = **L’investisseur étranger.** En bas du plateau, il achète les sociétés dont personne n’a voulu, s’il peut payer ; il a { $cash }. Il ne peut pas gagner. Il revend aux corporations au prix maximum : { $high } pour { $company }.
lesson-costs = **Les sociétés vieillissent.** Voyez le Coût de possession : chaque société { $stars ->
        [one] à 1 étoile
       *[other] jusqu’à { $stars } étoiles
    } rapporte désormais { $cost } de moins par tour. Ce coût montera et s’étendra à mesure que la pile s’épuise. Passez à des sociétés récentes, et vendez les actions des corporations à la traîne.
lesson-last-turn = **Dernier tour.** La partie finit après les dividendes, et chaque société jusqu’à 4 étoiles coûte désormais { $cost }. Une trésorerie ne compte pour personne : choisissez le dividende qui, ajouté au nouveau cours, donne le plus.
