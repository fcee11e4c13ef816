lesson-goal = **Une course autour des bouées.** Vous barrez le bateau { $letter }. Contournez les { $buoys } bouées par l’extérieur, dans l’ordre des numéros (sens { $direction }), puis revenez aux cases jaunes du départ. Le premier arrivé gagne, et la course s’arrête là.
lesson-place = **Choisissez d’où partir.** La ligne de départ compte { $cells } cases numérotées, avec **{ $button }** au milieu. Placez-vous bien pour rejoindre la bouée 1. Les choix restent secrets jusqu’au dernier, et une case peut accueillir plusieurs bateaux.
lesson-steer = **Choisissez un cap.** La flèche « { $goal } » indique votre prochaine marque : contournez-la par l’extérieur. Chacun choisit en secret, puis le vent peut tourner, et tous les bateaux filent tout droit. Le chiffre d’un bouton donne la distance parcourue si le vent tient : { $heading } vous avance de { $cells } { $cells ->
        [one] case
       *[other] cases
    }.
lesson-speed = **Le vent fait la vitesse.** Par vent { $origin }, cap { $stopped }, vous l’avez de face : vitesse 0. C’est avec le vent de trois quarts arrière qu’on va le plus vite : { $fast } cases en eau libre, cap { $fastest }. Aux autres caps, on avance de la force du vent, soit { $force }.
lesson-odds = **Le vent tourne avant que vous n’avanciez.** Le chiffre d’un bouton n’est donc qu’une prévision. Autour de votre bateau, les pastilles donnent vos chances de vous arrêter sur chaque case : cap { $heading }, la plus foncée est à { $cells } { $cells ->
        [one] case
       *[other] cases
    }, avec { $chance }. Impossible de freiner.
lesson-shift = **Gare à la saute de vent.** Il est à { $bearing }° : qu’il tourne un peu, et cap { $heading } vous l’aurez de face. Le risque de ne pas bouger est de { $chance }. Guettez la mention « Sur place » dans les cadres sous votre bateau. Un cap plus écarté du vent est plus sûr.
lesson-tack = **Tirez des bords.** Le plus court serait cap { $heading }, mais le vent vient de là et vous arrêterait net. Remontez-le en zigzag : { $tacks } maintenant, et l’autre plus tard.
lesson-gale = **Coup de vent !** Il a soufflé à force { $force } le temps d’un tour, et c’est déjà fini : le vent repart de la force { $base }, et les boutons en tiennent compte. Cela arrive un tour sur neuf, et peut vous emmener plus loin que prévu.
lesson-obstacle = **{ $obstacle ->
        [reef] Un récif
       *[shore] La côte
    } barre la route.** Cap { $heading }, vous { $cells ->
        [0] resteriez sur place
        [one] vous arrêteriez après 1 case
       *[other] vous arrêteriez après { $cells } cases
    }, devant le trait rouge. Aucun dégât : vous ne perdez que le reste du déplacement. On peut même s’en servir pour freiner.
lesson-gate = **Virez la bouée { $buoy }.** Franchissez les pointillés orange qui la relient à la côte, dans le sens de leur flèche. S’arrêter dessus ou couper à l’intérieur ne compte pas. Cap { $heading }, vous avez { $chance } de chances de passer dès ce tour.
lesson-rounded = **Bouée { $buoy } virée.** Ne repassez pas ses pointillés à l’envers, ou elle sera à refaire : cap { $heading }, le risque est de { $chance }. La flèche « { $goal } » montre la suite.
lesson-homeward = **Cap sur l’arrivée.** Toutes les bouées sont virées, et il vous reste { $cells } { $cells ->
        [one] case
       *[other] cases
    }. N’importe quelle case jaune fait l’affaire, sans risque de la dépasser : votre bateau s’arrête dès qu’il en touche une.
lesson-finish = **L’arrivée est à portée.** Le 🏁 d’un bouton donne vos chances d’arriver dès ce tour : { $chance }, cap { $heading }. { $photo ->
        [yes] Entre bateaux arrivés au même tour, celui qui a eu besoin de la plus petite part de son déplacement l’emporte.
       *[no] Les bateaux arrivés au même tour se partagent la victoire.
    }
lesson-turning = **Changer de cap ralentit.** Vous faisiez cap { $heading } : tout autre cap vous coûte { $cost } case ce tour-ci, ce dont les boutons tiennent déjà compte. Préférez les longs bords aux petits zigzags.
lesson-standings = **Qui mène ?** Sous la carte figurent les cases qui restent à chacun : { $cells } pour vous, { $rival } pour votre meilleur adversaire. Le vent est le même pour tous et on ne se heurte jamais : { $place ->
        [ahead] restez près de lui pour garder votre avance
       *[behind] tentez une autre route pour le rattraper
    }.
