lesson-goal = **Vous dirigez un pays.** Sur l’image, votre ligne est votre programme : ce qui vous manque de pétrole, de charbon, de gaz et d’uranium, { $units } unités en tout. Remplissez-le et passez de { $cash } à { $goal } milliards. Le premier à y parvenir, sans unité en trop ni carte en main, gagne aussitôt.
lesson-roll = **À vous.** **Lancer les dés** fait avancer votre pion : vous pourrez acheter ou vendre l’énergie de sa case. Les quatre cadrans donnent les cours ; l’énergie la moins chère est { $energy_the }, à { $price }.{ $playable ->
        [0] {""}
       *[other] {" "}Vous pouvez d’abord **Jouer** une carte : faites-le si elle vous apporte de l’argent ou des unités utiles.
    }
lesson-cards = **Videz votre main.** Il vous reste { $cards ->
        [one] 1 carte
       *[other] { $cards } cartes
    }, et il faut les avoir toutes jouées pour gagner. Vous pouvez en jouer une par tour, avant les dés : commencez par celles qui rapportent de l’argent ou des unités utiles. Par exemple, **Jouer « { $title } »** : { $rule }.
lesson-boom-krach = **Boom-Krach.** « { $title } » fait monter ou baisser un cours de { $high } et un autre de { $low }. Faites chuter ce qui vous manque, ou gardez cette carte pour pousser au-delà de 10 une énergie que vous détenez : la banque vous versera le dépassement pour chaque unité.
lesson-bill = **Les factures aussi se jouent.** « { $title } » ne rapporte rien : { $rule }. Vous avez { $cash ->
        [one] { $cash } milliard
       *[other] { $cash } milliards
    }. Jouez-la quand vous en avez les moyens, mais n’attendez pas la fin : on ne joue qu’une carte par tour.
lesson-trade = **Acheter, vendre ou passer.** Ici, { $energy_the } vaut { $price } l’unité, et vous avez { $cash ->
        [one] { $cash } milliard
       *[other] { $cash } milliards
    }. { $advice ->
        [buy] Il vous en manque { $room } : **Acheter { $units ->
            [one] { $units } unité
           *[other] { $units } unités
        }** coûte { $total }, puis le cours monte de 1. Sous 5, c’est une affaire ; si c’est trop cher, vous pouvez **Passer**.
        [dear] Il vous en manque { $room }, mais le cours est au plus haut. Vous pouvez **Passer**, ou acheter quand même : le cours dépasse alors 10, et la banque verse 1 par unité détenue.
        [poor] Il vous en manque { $room }, mais vous n’avez pas de quoi en acheter. Reste à **Vendre** ou à **Passer**.
       *[full] Votre programme en a déjà son compte : vous pouvez **Passer**.
    }
lesson-sell = **Vendre.** Vous détenez { $held ->
        [one] { $held } unité
       *[other] { $held } unités
    } { $energy_of } : **Vendre { $units ->
        [one] { $units } unité
       *[other] { $units } unités
    }** rapporterait { $total }, puis le cours baisse de 1. On vend jusqu’à { $most } unités à la fois, même celles du programme, qu’il faudra alors racheter. Vendez quand le cours est haut.
lesson-reserve = **Des unités en trop.** Pour { $energy_the }, votre programme { $room ->
        [0] n’a plus de place
        [one] n’a plus qu’une place
       *[other] n’a plus que { $room } places
    } : **Acheter { $units ->
        [one] { $units } unité
       *[other] { $units } unités
    }** en met { $spare } en réserve. Pour gagner, il faudra la vider : n’achetez en trop que si le cours est bas.
lesson-fluctuate = **Fluctuation.** Sur cette case, vos dés agissent sur le marché : faites monter ou baisser un cours de { $high }, puis un autre de { $low }. { $lower ->
        [yes] Vous manquez { $energy_of } : **{ $Energy } −{ $high } → { $after }** en baisse le prix, pour tout le monde.
       *[no] Faites monter ce que vous détenez, ou ce qui manque à un rival.
    } Ensuite, un seul dé vous fait repartir.
lesson-fluctuate-again = **Encore une Fluctuation.** Avec un seul dé, vous ne faites varier qu’un cours, de { $high }. { $lower ->
        [yes] Vous manquez { $energy_of } : **{ $Energy } −{ $high } → { $after }** en baisse le prix.
       *[no] Faites monter ce que vous détenez, ou ce qui manque à un rival.
    } Ensuite, le dé est relancé.
lesson-payout = **Au-delà de 10, la banque paie.** Faites monter { $energy_the } de { $points } : parti de { $price }, son cours s’arrête à 10 et chaque unité rapporte le dépassement. Vous en avez { $held } : vous touchez { $total }, sans rien vendre. Cherchez **+{ $total } pour vous** sur les boutons.
lesson-shared-payout = **Vos rivaux touchent aussi.** Au-delà de 10, la banque paie tous les détenteurs. Si { $energy_the } monte de { $points }, { $rival } touche { $theirs }, et vous { $mine ->
        [0] rien
       *[other] seulement { $mine }
    }. Les boutons donnent les deux sommes : préférez celui qui vous rapporte plus qu’à eux.
lesson-double = **Un double, une carte.** Vous avez tiré « { $title } », ce qui vous en fait { $cards } en main. Pour gagner, il faudra la jouer au début d’un prochain tour. Un double ne fait pas rejouer.
lesson-money = **D’où vient l’argent ?** Vous avez { $cash ->
        [one] { $cash } milliard
       *[other] { $cash } milliards
    }, et aucun revenu fixe. Quand les dés ou une carte poussent un cours au-delà de 10, chaque unité détenue rapporte le dépassement. Surveillez { $energy_the }, à { $price } : vous en avez { $held }, sa hausse vous profite.
lesson-finish = **Ce qu’il reste à faire.** Quatre compteurs doivent être à 0 en même temps. Unités manquantes : { $missing }. Unités en trop : { $spare }. Cartes en main : { $cards }. Argent à gagner : { $short }. Un versement de la banque peut vous faire gagner pendant le tour d’un autre.
lesson-threat = **Gare à votre adversaire.** { $rival } a { $filled } unités sur 15 au programme et { $cash } milliards. Évitez de pousser au-delà de 10 le cours de ses énergies, et faites monter celles qui lui manquent.
