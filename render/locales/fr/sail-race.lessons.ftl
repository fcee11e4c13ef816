lesson-goal = **Une course autour des bouées.** Vous barrez le bateau { $letter }. Contournez les { $buoys } bouées dans l’ordre (sens { $direction }), puis regagnez les cases jaunes. Une bouée compte quand vous franchissez sa **porte**, le pointillé qui la relie à la côte. Le premier arrivé gagne.
lesson-place = **Choisissez d’où partir,** en secret, parmi { $cells } cases. Aucune n’est plus près de la première porte que **{ $button }**. Prenez-en une autre si, de là, la route est face au vent : il vous arrêterait. On peut partager une case.
lesson-steer = **Choisissez un cap,** en secret : le vent peut ensuite tourner, et tous filent droit. Cherchez un gros chiffre dans le sens de la flèche « { $goal } » : si le vent tient, { $heading } vous avance de { $cells } { $cells ->
        [one] case
       *[other] cases
    }. Un ⚠️ signale un risque, écrit sur l’image. Je demande alors confirmation, mais il peut valoir la peine, et un conseil le prend parfois.
lesson-speed = **Le vent fait la vitesse.** Par vent { $origin }, cap { $stopped }, vous l’avez de face : vitesse 0. C’est avec le vent de trois quarts arrière qu’on va le plus vite : { $fast } cases en eau libre, cap { $fastest }. Aux autres caps, on avance de la force du vent, soit { $force }. Un cap rapide un peu détourné vaut souvent mieux qu’un cap direct et lent.
lesson-odds = **Le vent tourne avant que vous n’avanciez.** Le chiffre d’un bouton n’est qu’une prévision. Les pastilles donnent vos chances de vous arrêter sur chaque case : cap { $heading }, la pastille pleine est à { $cells } { $cells ->
        [one] case
       *[other] cases
    }, avec { $chance }. On ne freine pas : regardez aussi les plus lointaines.
lesson-shift = **Gare à la saute de vent.** Il est à { $bearing }° : qu’il tourne un peu, et cap { $heading } vous l’aurez de face. Le risque de ne pas bouger est de { $chance }. Guettez la mention « Sur place » au bas de l’image. Un cap plus écarté du vent est plus sûr.
lesson-tack = **Tirez des bords.** Le plus court serait cap { $heading }, mais le vent vient de là et vous arrêterait net. Remontez-le en zigzag : { $tacks } maintenant, et l’autre plus tard.
lesson-gale = **Coup de vent !** Il a soufflé à force { $force } le temps d’un tour, et c’est déjà fini : le vent repart de la force { $base }, et les boutons en tiennent compte. Cela arrive un tour sur neuf, alors gardez de la marge à l’approche d’une bouée.
lesson-obstacle = **{ $obstacle ->
        [reef] Un récif
       *[shore] La côte
    } barre la route.** Cap { $heading }, vous { $cells ->
        [0] resteriez sur place
        [one] vous arrêteriez après 1 case
       *[other] vous arrêteriez après { $cells } cases
    }, devant le trait rouge. Aucun dégât : vous ne perdez que le reste du déplacement. On peut même s’en servir pour freiner.
lesson-gate = **Virez la bouée { $buoy }.** Franchissez sa porte orange dans le sens de la flèche : cap { $heading }, vous avez { $chance } de chances. Les pastilles vertes sont au-delà de la porte. Les rouges la manquent, et il faudrait revenir. Comparez-les : un petit risque vaut souvent mieux qu’un détour.
lesson-rounded = **Bouée { $buoy } virée.** Ne repassez pas sa porte à l’envers, ou elle sera à refaire : cap { $heading }, le risque est de { $chance }. La flèche « { $goal } » montre la suite.
lesson-homeward = **Cap sur l’arrivée.** Toutes les bouées sont virées, et il vous reste { $cells } { $cells ->
        [one] case
       *[other] cases
    }. Visez la case jaune la plus proche, sans risque de la dépasser : votre bateau s’arrête dès qu’il en touche une.
lesson-finish = **L’arrivée est à portée.** Un cap marqué 🏁 peut vous y mener dès ce tour. Au mieux, vous avez { $chance } de chances, cap { $heading } : si c’est peu, rapprochez-vous d’abord. { $photo ->
        [yes] Entre bateaux arrivés au même tour, celui qui a eu besoin de la plus petite part de son déplacement l’emporte.
       *[no] Les bateaux arrivés au même tour se partagent la victoire.
    }
lesson-turning = **Changer de cap ralentit.** Vous faisiez cap { $heading } : tout autre cap vous coûte { $cost } case ce tour-ci, ce dont les boutons tiennent déjà compte. Préférez les longs bords aux petits zigzags.
lesson-standings = **Qui mène ?** L’image de la table donne les cases qui restent à chacun : { $cells } pour vous, { $rival } pour votre meilleur adversaire. Le vent est le même pour tous et on ne se heurte jamais : { $place ->
        [ahead] restez près de lui pour garder votre avance
       *[behind] tentez une autre route pour le rattraper
    }.
