daily-title = Régate du jour
regatta-goal =
    Contournez les bouées par l’extérieur, dans l’ordre, et regagnez les cases jaunes. Vous choisissez un cap, le vent tourne, puis vous avancez : au plus vite par vent de trois quarts arrière, pas du tout face au vent.
    La plus petite **erreur** l’emporte : ce sont les tours que vos caps font perdre, en moyenne, par rapport aux meilleurs.
daily-score = erreur { $error }, { $steps } { $steps ->
        [one] tour
       *[other] tours
    }
daily-count = -# { $count } au départ, { $finished } à l’arrivée. La plus petite erreur l’emporte, puis le moins de tours.
daily-best = Dans les mêmes vents, le solveur a mis { $steps } tours. Il n’en savait pas plus que vous.
daily-mistakes = **Les caps qui vous ont coûté le plus**
    .none = **Aucun cap n’a rien perdu.** Le solveur n’aurait pas fait mieux.
daily-alt = Une carte marine avec tous les sillages.
    .review = Une carte marine avec votre sillage et celui du solveur.

regatta-turn = **Tour { $turn }.** Vent : { $wind }. Vous : { $progress }.
regatta-sailed = 💨 Vent : { $wind }. Cap { $heading }, vous { $cells ->
        [0] restez sur place
        [one] avancez de 1 case
       *[other] avancez de { $cells } cases
    }{ $obstacle ->
        [reef] , contre un récif
        [shore] , contre la côte
       *[none] {""}
    }.
regatta-wake = Votre sillage, tour par tour : { $cells }.
regatta-mistake = **Tour { $turn }** ({ $wind }) : le cap **{ $best }** valait mieux que votre { $taken }. Tours perdus : **{ $error }**. { $why }
regatta-why = Le cap { $best } ne gagnait pas plus au début, mais vous plaçait mieux pour la suite du parcours, dans les vents les plus probables.
    .finishes = Il avait { $other } de chances de finir, contre { $own }.
    .rounds = Il avait { $other } de chances de virer la bouée { $buoy }, contre { $own }.
    .undoes = Le cap { $taken } risquait de repasser la porte de la bouée { $buoy } ({ $own }).
    .misses = Le cap { $taken } risquait de passer la bouée { $buoy } du mauvais côté ({ $own }).
    .stays = { $cause ->
        [obstacle] Le cap { $taken } était barré : le bateau ne pouvait pas avancer.
       *[wind] Le cap { $taken } risquait de vous laisser face au vent, à l’arrêt ({ $own }, contre { $other }).
    }
    .nearer = { $obstacle ->
        [reef] Le cap { $taken } butait sur un récif. Le cap { $best }
        [shore] Le cap { $taken } butait sur la côte. Le cap { $best }
       *[none] Il
    } laissait en moyenne { $other } cases à parcourir, contre { $own }.
    .sets-up = Il ne gagnait guère plus sur le moment, mais préparait le bord suivant : en moyenne { $other } cases restantes après deux tours, contre { $own }.
regatta-picture = {""}
    .legend = Pastilles : votre case si le vent tient. Points : s’il change.
    .cells = { $cells } { $cells ->
        [one] case
       *[other] cases
    }
    .left = jusqu’à l’arrivée
    .next = { $buoy ->
        [0] BOUÉES VIRÉES
       *[other] À VIRER : BOUÉE { $buoy }
    }
    .you = Vous
    .solver = Le solveur
    .turns = { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
    .error = erreur { $error }
    .unfinished = inachevé
    .error-is = Erreur : les tours perdus en moyenne face aux meilleurs caps.
    .marked = Encadrés : les tours qui vous ont coûté le plus.
    .fleet = { $count } au départ · { $finished } à l’arrivée · la plus petite erreur l’emporte
