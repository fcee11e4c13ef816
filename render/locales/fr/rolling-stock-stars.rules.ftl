topic-winning = Comment gagner
    .text =
        Vous investissez, et la plus grosse fortune l’emporte. Elle additionne :
        - votre argent ;
        - la valeur faciale des sociétés que vous possédez en propre ;
        - le cours de chacune de vos actions.

        Ce que possède une corporation ne compte pas : seul son cours importe. L’ordre de jeu départage les égalités.

        La partie s’arrête net si une action est achetée à 75. Sinon, elle finit en phase 7, quand une corporation est à 75 ou que la carte de fin a été retournée à la manche précédente.
topic-first-game = Votre première partie
    .text =
        1. Remportez une ou deux sociétés aux enchères, sans trop dépasser leur valeur faciale.
        2. En phase 9, faites de l’une d’elles une corporation. La banque achète autant d’actions que vous, ce qui remplit la trésorerie.
        3. À la manche suivante, remportez une autre société et, en phase 3, vendez-la à votre corporation au prix maximum.
        4. Versez des dividendes qui laissent assez d’étoiles pour que le cours monte. Émettez des actions quand l’argent manque.
        5. Remplacez les vieilles sociétés avant que le coût de possession ne les ronge, ou vendez vos actions à temps.

        Les boutons indiquent ce que rapporte chaque choix. `/rss société`, `/rss corporation` et `/rss joueur` montrent des fiches, et `/rss fortunes` dit qui mène.
topic-turn = La manche
    .text =
        Chacun commence avec 30, ou 25 à six joueurs. Une manche compte neuf phases :
        1. **Investissement** : enchères et actions.
        2. **Nouvel ordre**, puis l’investisseur étranger se sert.
        3. **Acquisitions** : les corporations achètent des sociétés.
        4. **Fermetures** de sociétés.
        5. **Revenus**.
        6. **Dividendes** et nouveaux cours.
        7. **Carte de fin**.
        8. **Émission** d’actions.
        9. **Entrée en bourse** : des sociétés deviennent des corporations.

        Les phases 2, 5 et 7 sont automatiques. Tout le monde joue les phases 3 et 4 en même temps. Quand vous n’avez pas le choix, Tablée joue pour vous et le note au journal. Seule la pile est secrète.
topic-companies = Sociétés et synergies
    .text =
        Une société a de 1 à 5 étoiles, une valeur faciale, une fourchette de prix et un revenu. La pile va de 1 à 5 étoiles. À moins de six joueurs, certaines sociétés sont écartées en secret, mais jamais MHE, PR, DR, E ni CDG.

        Chaque société a des synergies avec d’autres. Une **corporation** qui réunit les deux sociétés d’une paire gagne à chaque manche 1, 2, 4, 8 ou 16 de plus, selon que la plus modeste a 1, 2, 3, 4 ou 5 étoiles. Ni les joueurs ni l’investisseur étranger n’en profitent.

        `/rss société` montre les synergies d’une société et qui les détient.
topic-prices = Actions et cours
    .text =
        Les cours s’alignent de 0 à 75. Deux corporations n’ont jamais le même, sauf à 75 : on saute donc les cases occupées. C’est pourquoi le plateau affiche les vrais prix de vente et d’achat.

        Le **président** décide pour la corporation. Pour lui prendre sa place, il faut strictement plus d’actions que lui ; si plusieurs joueurs le dépassent, elle revient au premier après lui dans l’ordre de jeu. Ni vous ni la banque n’avez de limite d’actions.
topic-investment = 1. Investissement
    .text =
        Chacun à son tour, pendant autant de tours de table qu’il le faut, fait une seule chose :
        - **Mettre aux enchères** une société de l’offre, au moins à sa valeur faciale. Tour à tour, on surenchérit ou on abandonne pour de bon. Le dernier en lice paie la banque. La société retournée à sa place attend la prochaine manche, et le jeu reprend après celui qui a lancé l’enchère.
        - **Acheter** une action de la banque. Le cours monte d’abord à la case libre suivante, et vous payez ce prix.
        - **Vendre** une action à la banque. Le cours descend d’abord à la case libre suivante, et vous touchez ce prix.
        - **Passer**. Vous pourrez encore agir si la main vous revient.

        La phase s’achève quand tout le monde a passé d’affilée.
topic-wrap-up = 2. Nouvel ordre
    .text =
        Les joueurs sont classés selon leur argent, du plus riche au plus pauvre. Les ex æquo gardent leur ordre.

        L’**investisseur étranger** achète ensuite les sociétés disponibles de l’offre à leur valeur faciale, en commençant par la moins chère, tant qu’il peut payer. Puis toute l’offre devient disponible.

        Il commence avec 4 et touche 5 par manche, en plus du revenu de ses sociétés. Il n’a pas d’actions et ne peut pas gagner.
topic-acquisition = 3. Acquisitions
    .text =
        Les corporations achètent des sociétés aux joueurs, à d’autres corporations ou à l’investisseur étranger, dans la fourchette de prix.
        - Si vous êtes des deux côtés, l’affaire est conclue aussitôt.
        - Sinon, l’un propose et l’autre accepte, refuse ou donne un autre prix. Vous pouvez avoir trois propositions en cours. Chacune est revérifiée quand on l’accepte.
        - Une société ne change de mains qu’une fois par manche, et une corporation ne vend pas sa dernière.
        - Ce qu’une corporation encaisse dans cette phase ne peut pas y être dépensé.

        Quand vous avez fini, choisissez **Terminer**. Vous pouvez encore répondre aux propositions, ou reprendre. Quand tous ont terminé, les propositions en cours expirent.
topic-foreign = Acheter à l’investisseur étranger
    .text =
        L’investisseur étranger vend toujours, au prix maximum. OS ne paie que la valeur faciale.

        Votre achat est d’abord annoncé, et vous engage. Les corporations prioritaires qui peuvent payer sont invitées tour à tour à **intervenir** pour acheter à votre place : OS d’abord, puis par cours décroissant. On ne consulte ni les vôtres, ni celles en administration. En attendant, la somme est réservée et personne ne peut annoncer d’autre achat.
topic-closing = 4. Fermetures
    .text =
        Vous pouvez fermer vos sociétés et celles des corporations que vous présidez, à condition de leur en laisser une. Une société fermée quitte le jeu sans rien rapporter, sauf à JS.

        Si vos propres sociétés doivent perdre plus que votre argent, il faut en fermer avant de **terminer**. Celle que vous ne pouvez garder en aucun cas est fermée d’office. Une corporation n’y est pas tenue : elle fait faillite.

        L’investisseur étranger ferme toutes ses sociétés déficitaires.
topic-income = 5. Revenus et coût de possession
    .text =
        Chaque société rapporte son revenu imprimé, moins son **coût de possession**. Une corporation y ajoute ses synergies et son pouvoir. Un total négatif se paie à la banque.

        Le coût dépend du dessus de la pile :
        - 1, 2 ou 3 étoiles : aucun.
        - 4 étoiles : 2 par société à 1 étoile.
        - 5 étoiles : 4, jusqu’à 2 étoiles.
        - Pile vide : 7, jusqu’à 3 étoiles.
        - Carte de fin retournée : 10, jusqu’à 4 étoiles.
topic-dividends = 6. Dividendes et étoiles
    .text =
        Par cours décroissant, chaque corporation verse sur chacune de ses actions émises, même celles de la banque, le dividende que fixe son président. Il ne peut dépasser ni le tiers du cours, ni ce que permet la trésorerie.

        On compte ensuite ses **étoiles** : celles de ses sociétés, plus une par tranche de 10 en trésorerie. Le nombre requis vaut actions émises × cours ÷ 10, arrondi au plus proche, les demis vers le haut.

        Une étoile de plus ou de moins fait monter ou descendre le cours d’une case ; deux ou davantage, de deux cases. Si la case est prise, on continue jusqu’à la première libre.
topic-end-card = 7. Carte de fin
    .text =
        La partie s’arrête ici si une corporation est à 75, ou si la carte de fin est déjà retournée.

        Sinon, on retourne la carte de fin quand la pile et l’offre sont vides. Le coût de possession monte une dernière fois, et la manche suivante est la dernière.
topic-issue = 8. Émission d’actions
    .text =
        Par cours décroissant, chaque corporation qui a encore une action à émettre peut en émettre une. Son cours descend à la case libre suivante, et la banque lui paie l’action à ce prix. Chacun pourra l’acheter en phase 1.

        Avec plus d’actions, les dividendes coûtent plus cher et le cours réclame plus d’étoiles.
topic-ipo = 9. Entrée en bourse
    .text =
        Par valeur faciale décroissante, chaque société d’un joueur peut devenir une corporation. Choisissez-en une qui n’est pas en jeu, et un cours libre :
        - 1 étoile : de 10 à 14 ;
        - 2 étoiles : de 10 à 20 ;
        - 3 étoiles : de 16 à 27 ;
        - 4 étoiles : de 22 à 37 ;
        - 5 étoiles : de 30 à 37.

        Vous recevez une action, ou deux si le cours est inférieur à la valeur faciale. Vous payez avec la société, à sa valeur faciale, et complétez en argent. La banque achète autant d’actions que vous. Tout cet argent va à la trésorerie, et vous présidez.

        MHE (valeur faciale 8) au cours de 11 vous coûte 3, et la trésorerie démarre à 14.
topic-powers = Les pouvoirs des corporations
    .text =
        Un pouvoir s’applique toujours, même en administration.
        - **JS**, Junkyard Scrappers, 7 actions. { power-JS.text }
        - **S**, Synergistic, 7 actions. { power-S.text }
        - **OS**, Overseas Trading, 6 actions. { power-OS.text }
        - **SM**, Stock Masters, 6 actions. { power-SM.text }
        - **PR**, Prussian Railway, 5 actions. { power-PR.text }
        - **DA**, Doppler AG, 5 actions. { power-DA.text }
        - **VM**, Vintage Machinery, 4 actions. { power-VM.text }
        - **SI**, Stars, Inc., 4 actions. { power-SI.text }
topic-receivership = Administration et faillite
    .text =
        Une corporation dont aucun joueur n’a d’action est **en administration**, jusqu’à ce que quelqu’un en achète une. Elle se gère seule :
        - avant toute autre affaire, elle achète à l’investisseur étranger les sociétés les plus chères qu’elle peut payer, et ne vend jamais ;
        - elle ferme ses sociétés à 1 étoile dès qu’elles coûtent 4, et celles à 2 étoiles dès qu’elles coûtent 7, mais garde la plus chère ;
        - elle ne verse aucun dividende et émet une action chaque fois qu’elle le peut.

        Une corporation fait **faillite** si son cours tombe à 0, ou si elle ne peut pas couvrir sa perte en phase 5. Ses sociétés, sa trésorerie et ses actions disparaissent, et on peut la fonder à nouveau. Un joueur ne fait jamais faillite.
topic-orders = Les consignes
    .text =
        Vos **Consignes**, sous **Jouer**, répondent pour vous : la table n’a pas à vous attendre.
        - **Miser jusqu’à** un plafond : monte de 1 en 1, puis quitte l’enchère.
        - **Passer tant que rien ne bouge** : une enchère, un achat ou une vente la lève.
        - **Pas d’affaires dans cette manche** : termine votre phase 3. Une proposition vous y ramène.
        - **Ne rien fermer qui rapporte** : active dès le début. La question vous est posée si une société ne rapporte plus rien, ou si JS toucherait une prime. Pour fermer une société rentable, retirez cette consigne avant la phase 4.
        - Les **dividendes, émissions et entrées en bourse** de la manche, dès la phase 3. Ce sont eux qui font gagner le plus de temps.

        Le résultat affiché suppose que les autres cours ne bougent pas. Une réponse devenue illégale, ou qui mènerait à la faillite, est levée, et la question vous revient. Pour un dividende ou une émission, vous pouvez aussi exiger le cours affiché.

        Les consignes sont secrètes, mais une réponse immédiate peut les trahir. Votre panneau dit pourquoi l’une d’elles a été levée.
topic-typing = Écrire ses coups
    .text =
        Écrivez après `/coup`, après `@Tablée` ou en MP :
        - `enchère MHE 9`, `miser 11`, `acheter PR`, `vendre PR`, `passer`
        - `acquérir BSE PR 3` : PR, votre corporation, achète BSE pour 3
        - `céder BSE SM 3` : vous vendez BSE à SM pour 3
        - `accepter`, `refuser`, `négocier 2`, `retirer`, `intervenir`
        - `fermer BME`, `terminer`, `reprendre`
        - `dividende 2`, `émettre`, `fonder PR 11`

        `passer` sert aussi à quitter une enchère et à renoncer à intervenir, à émettre ou à fonder. Dans une affaire, nommez la société avant la corporation, car PR désigne les deux. Omettez ce qui va de soi. Finissez par `!` pour vous passer de confirmation.
