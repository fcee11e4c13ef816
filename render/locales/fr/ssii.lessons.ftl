lesson-goal = **Vous dirigez une SSII.** Embauchez, puis placez vos recrues chez les clients (les immeubles) pour gagner de l’argent. Le meilleur score l’emporte { $finish ->
        [fortune] quand une SSII atteint { $fortune } $
       *[rounds] après la manche { $last }
    }. Le vôtre est de { $score } : vos { $cash }, plus 3 par débutant, 5 par expérimenté (avec une étoile) et 2 par client où vous avez quelqu’un.
lesson-actions = **Vous avez { $actions ->
        [one] 1 action
       *[other] { $actions } actions
    }.** { $site ->
        [none] Il s’agit de recruter et de placer. Pour placer, il faut un rendez-vous (votre lettre sous un immeuble) et un étage Libre. Aucun site ne s’y prête pour l’instant : recrutez, ou cherchez une carte qui ouvre une place.
       *[other] Votre lettre sous { $site } est un rendez-vous. Pour une action, tentez « { label-place } » : { $chance } % de chances d’y décrocher un étage Libre pour une recrue en INTERCONTRAT, c’est-à-dire sans mission.{ $sent ->
            [yes] {" "}Commencez par là : seule une recrue placée rapporte.
           *[no] {" "}Vous n’avez personne à envoyer : recrutez d’abord.
        }
    }
lesson-reserved = **La place est à vous.** C’est l’étage vert vif chez { $site }. { $sent ->
        [yes] À la fin de vos actions, { $grade_a } quittera l’INTERCONTRAT pour l’occuper, et vous rapportera { $pay } à chaque tour.
       *[no] Il y faut { $grade_a }, et aucun n’est disponible en INTERCONTRAT : recrutez-le avant de finir vos actions, ou la place sera perdue.
    }
lesson-interview = **Recrutez.** Sous CANDIDATS, { $grade_a } vous attend. « { move-interview.label } » coûte une action et réussit à { $chance } %. Embauché, il vaut { $points } points, mais coûte { $pay } par tour tant qu’il n’est pas placé. Recrutez donc quand un étage Libre est en vue. Si l’échec est net, il postule chez un rival.
lesson-cards = **Les cartes ne coûtent pas d’action.** Vous en avez { $count } et n’en piochez qu’une par tour. Elles amènent des candidats, ouvrent des places, améliorent vos chances. Jouez-les juste avant un jet : une place laissée libre peut profiter à un rival. Essayez « { $card } » : { $effect }.
lesson-end = **Vos actions sont épuisées.** Vous pouvez encore jouer des cartes. Appuyez ensuite sur « Finir mes actions » : si vous avez obtenu des places, vos recrues s’y installent. Gardez les cartes dont vous ne profiteriez pas encore.
lesson-book = **Préparez le prochain tour.** On ne place que là où l’on a rendez-vous : appuyez sur le nom d’un site (encore { $left }). { $free ->
        [0] Aucune place n’y est libre, mais une carte peut en ouvrir.
       *[other] { $site } a le plus d’étages libres ({ $free }), et chacun augmente vos chances.
    } Honorer un rendez-vous coûte une action : ne prenez que ceux qui serviront.
lesson-discard = **Trop de cartes.** Vous en avez { $held } et ne pouvez en garder que { $most }. Défaussez la moins utile : personne ne la verra. Gardez plutôt celles qui amènent des candidats ou ouvrent des places.
lesson-bench = **L’intercontrat coûte cher.** Le vôtre revient à { $cost } par tour, et chacun y avance vers la porte rouge : { $grade_a } démissionnera { $turns ->
        [one] au prochain tour
       *[other] dans { $turns } tours
    }, et vous perdrez ses points. Placez-le avant de recruter encore.
lesson-ranks = **L’étage du bas ferme le premier.** Quand une carte ferme une place, son occupant retourne en intercontrat. Le numéro d’un étage est son rang : chez { $site }, vous tenez le rang { $rank } sur { $places }. Une visite, ou un essai de placement, fait monter un des vôtres. Dépensez une action pour « Visiter » si vous êtes tout en bas, sans personne à placer.
lesson-training = **Former ne coûte pas d’action.** Avec « { move-train.label } », en { $rounds } manches, il devient { $grade_id ->
        [novice] débutant : il vaut alors 3 points et peut être placé
       *[beginner] expérimenté : 5 points, et 2 $ par tour en mission
    }. Pendant ce temps, un expérimenté fait cours : il coûte 2 $ par tour et ne rapporte rien. C’est rentable en début de partie, quand aucun étage n’est libre.
lesson-contracts = **Traitez avec vos rivaux.** Il vous manque du monde, ou des places ? « { label-offer } » permet d’acheter, de vendre, de prêter ou d’emprunter un intercontrat. Un débutant se vend d’ordinaire { $price } : vendez celui qui va démissionner, n’achetez que pour une place en vue. Cela coûte une action, rendue si l’on refuse aussitôt.
lesson-answer = **Un rival vous fait une offre.** Comparez le prix à l’enjeu : un débutant vaut 3 points et 1 $ par tour en mission, un expérimenté 5 points et 2 $. « { move-accept.label } » vaut signature{ $costs ->
        [yes] {" "}et coûte une action
       *[no] {""}
    } ; « { move-decline.label } » ne coûte rien ; « { label-counter } » renvoie vos conditions. Qui rompt un contrat signé paie sa pénalité.
lesson-debt = **Vous êtes à découvert.** Votre solde est de { $cash }. Chaque tour fini dans le rouge, vous risquez la faillite aux dés : aujourd’hui, { $chance } % de chances d’y échapper. Placez vos intercontrats, ou vendez-en un.
lesson-restart = **C’est la faillite.** La partie continue : « { move-restart.label } » vous rend { $cash }, un débutant, un candidat et { $cards } cartes. N’hésitez pas : une SSII encore en faillite à la fin est classée dernière.
lesson-last-round = **Dernière manche.** Il n’y aura plus ni salaires ni recettes : seuls les points comptent. Recrutez tant que possible : 3 par débutant, 5 par expérimenté, même en INTERCONTRAT (places restantes : { $seats }). Un nouveau client vaut 2. Les cartes en main ne valent rien.
