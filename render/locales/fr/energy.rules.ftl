topic-winning = Comment gagner
    .text =
        Chef d’État, vous assurez l’énergie de votre pays. Gagne qui réunit le premier ces quatre conditions :
        - un programme complet de 15 unités ;
        - aucun excédent en réserve ;
        - aucune carte en main ;
        - au moins 100 milliards.

        On vérifie après chaque coup, pour tout le monde : un versement peut vous faire gagner pendant le tour d’un autre. Si personne n’a gagné au terme de la dernière manche, le programme le plus rempli l’emporte, et l’argent départage.
topic-turn = Votre tour
    .text =
        1. Jouez une carte, si vous le souhaitez.
        2. Lancez deux dés et avancez dans le sens des aiguilles d’une montre. Un double fait tirer une carte, sans faire rejouer.
        3. Sur une case d’énergie, achetez ou vendez cette énergie, ou passez. Sur une case Fluctuation, faites varier les cours et relancez.

        Chacun commence avec 25 milliards et trois cartes secrètes. Les dés fixent les cours de départ et désignent qui commence.
topic-trading = Acheter et vendre
    .text =
        On traite avec la banque, et seulement l’énergie de sa case : jusqu’à 3 unités à l’achat ou 5 à la vente, au cours du cadran.

        Une fois payé, un achat fait monter le cours de 1 et une vente le fait baisser de 1, quelle que soit la quantité. Trois unités de charbon à 5 coûtent 15 et portent le cours à 6.

        Les unités du programme peuvent se vendre ; la réserve part d’abord. Il n’y a ni crédit ni échange entre joueurs.
topic-fluctuation = Fluctuation
    .text =
        Sur une case Fluctuation, aux angles de la piste, vous devez faire varier les cours : chaque dé, en entier, en hausse ou en baisse, sur deux énergies différentes. Avec 6 et 3, le pétrole peut passer de 8 à 2 et le charbon de 4 à 7.

        Vous relancez ensuite un seul dé. S’il vous mène sur une autre Fluctuation, faites varier un seul cours de ce dé, puis relancez un dé.
topic-payouts = Cours et versements au-delà de 10
    .text =
        Les cours vont de 1 à 10. Une baisse s’arrête à 1, et un cours à 1 ne peut que monter sous l’effet des dés et des cartes.

        Un cours poussé au-delà de 10 reste à 10, et la banque verse à **chaque** joueur le dépassement pour chacune de ses unités, réserve comprise. Si l’uranium est à 9 et monte de 5, il rapporte 4 par unité, soit 24 pour 6 unités. C’est la principale source d’argent.

        Acheter à 10 pousse le cours à 11 : chaque unité rapporte 1, y compris les nouvelles.
topic-cards = Les cartes
    .text =
        Vous pouvez jouer une carte par tour, avant les dés, et il faut les avoir toutes jouées pour gagner. Les autres n’en voient que le nombre.

        - Un **Boom-Krach** fait varier deux cours de ses deux chiffres, en hausse ou en baisse.
        - Une **facture** coûte de l’argent, et souvent une unité.
        - Une **recette** rapporte de l’argent, parfois contre des unités.
        - Une **ressource** apporte des unités.

        Une carte qu’on ne peut pas régler en entier est injouable, tout comme, à la première manche, celles qui coûtent des unités. Seuls les Boom-Krach font varier les cours.
topic-programmes = Programmes imposés ou libres
    .text =
        Un programme compte quatre secteurs de 6, 4, 3 et 2 unités, un par énergie. Les unités en trop vont en réserve : il faut les vendre ou les dépenser pour gagner.

        Un programme **imposé** fixe dès le départ l’énergie de chaque secteur. Un programme **libre** se réorganise seul : votre plus gros stock occupe toujours le plus grand secteur.
topic-typing = Écrire ses coups
    .text =
        `lancer` · `acheter 3` · `vendre 2` · `passer`
        `fluctuer pétrole -6 charbon +3`, ou simplement `pétrole -6 charbon +3`
        `jouer 2` (le numéro de la carte) · `jouer méthaniers gaz` · `jouer panique pétrole +5 charbon -4`
