## Les places

why-earns = Vous avez { $chance } % de chances d’obtenir une place chez { $site }. Là, { $grade_a } rapporte { $pay } par tour, { $turns ->
        [one] et il reste un tour de recettes.
       *[other] pendant { $turns } tours au plus.
    }
why-wins-client = Il n’y aura plus de recettes, mais chaque client où vous avez quelqu’un vaut { $points } points. Tentez votre chance chez { $site }.
why-gets-appointment = Il vous faut d’abord un rendez-vous chez { $site }, et cette carte vous le donne.
why-opens-place = Cette carte libère d’abord { $places ->
        [one] une place
       *[other] { $places } places
    } chez { $site }.
why-swaps-beginner = Tout est pris chez { $site } : retirez d’abord votre débutant, car un expérimenté y rapporte le double.
why-makes-experienced = Cette carte fait d’abord de votre débutant un expérimenté : il rapporte le double, et ajoute { $bonus } au jet.
why-hires-afterwards = Obtenez la place d’abord, puis recrutez { $grade_a } pour l’occuper ({ $chance } %) : vous ne payez personne à attendre.
why-raises-chance = Cette carte porte d’abord vos chances de { $before } % à { $after } %.
why-gives-action = Vos actions sont épuisées, et cette carte vous en donne une de plus.
why-climbs = Quand une place ferme, le dernier rang part le premier. Cette visite chez { $site } fait monter votre recrue du rang { $rank }.
why-keeps-appointment = Il vous reste une action, et manquer votre rendez-vous chez { $site } pourrait vous coûter un rang.
why-books = Chez { $site }, { $free ->
        [0] aucune place n’est libre, mais une carte peut en ouvrir une d’ici votre prochain tour.
        [one] une place est libre. En l’état, un débutant y aurait { $chance } % de chances.
       *[other] { $free } places sont libres. En l’état, un débutant y aurait { $chance } % de chances.
    }
why-no-more-sites = { $booked ->
        [0] Aucun site ne vaut un rendez-vous.
       *[other] Aucun autre site ne vaut un rendez-vous.
    }

## Le personnel

why-fills-place = Une place ou un contrat attend { $grade_a }, et vous n’avez personne à envoyer. Cet entretien réussit à { $chance } %.
why-scores-head = À la fin, { $grade_a } vaut { $points } points même en intercontrat{ $cost_id ->
        [0] {""}
       *[other] , et coûte au plus { $cost } d’ici là
    }. L’entretien réussit à { $chance } %.
why-hires-ahead = Avec { $grade_a } en intercontrat, vous pourrez saisir la prochaine place : comptez environ { $wait } { $wait ->
        [one] tour
       *[other] tours
    } d’attente, à { $pay } par tour. L’entretien réussit à { $chance } %.
why-hires-pupil = Un non-informaticien ne coûte rien, et vaut { $points } points une fois formé. L’entretien réussit à { $chance } %.
why-frees-candidate = Cette carte débauche { $grade_a } de chez { $site }, qui devient votre candidat.
why-frees-seats = Votre intercontrat est plein. Une formation y libère { $seats ->
        [one] une place
       *[other] { $seats } places
    } pour recruter, et ceux qui y partent comptent toujours.
why-teaches = { $pupils ->
        [one] Une de vos recrues n’a
       *[other] { $pupils } de vos recrues n’ont
    } aucune place en vue. En { $rounds } manches, la formation fait monter celle-ci d’un grade : { $points } points de plus, et de meilleures recettes.
why-starts-again = Une SSII encore en faillite à la fin est classée dernière. Une nouvelle démarre avec { $cash }.

## Les cartes

why-evicts = La dernière place ferme chez { $site }, où { $rival } a { $grade_a }{ $turns ->
        [0] . Il retourne en intercontrat.
        [one] {" "}qui rapporterait { $pay } à la prochaine manche.
       *[other] {" "}qui rapporterait { $pay } par tour pendant encore { $turns } manches.
    }
why-brings-candidates = Cette carte amène { $count ->
        [one] un candidat
       *[other] { $count } candidats
    } sans prendre d’action. Un candidat ne coûte rien tant qu’il attend.
why-moves-cash = Cette carte vaut { $amount } à tout moment, et ne prend pas d’action.
why-poaches = { $rival } perd { $grade_a }, qui vaut { $points } points et devient votre candidat.
why-better-played = Jouée maintenant, cette carte vaut environ { $played }, contre { $kept } si vous la gardez.
why-least-useful = « { $card } » est votre carte la moins utile : la garder vaut environ { $kept }.
why-nothing-pays = { $actions ->
        [0] Vos actions sont épuisées.
        [one] Votre dernière action ne peut rien faire de rentable.
       *[other] Vos { $actions } actions ne peuvent rien faire de rentable.
    }{ $cards ->
        [0] {""}
        [one] {" "}Votre carte ne vaut pas d’être jouée maintenant.
       *[other] {" "}Aucune de vos { $cards } cartes ne vaut d’être jouée maintenant.
    }

## Les contrats

why-good-price = Vous recevez environ { $gets } et cédez environ { $gives }. Vous ne perdez rien, même si l’autre partie rompt le contrat.
why-bad-price = Vous recevriez environ { $gets }, et céderiez environ { $gives }.
why-helps-rival = Vous y gagneriez environ { $yours }, mais { $rival } pourrait y gagner { $gain }.
why-could-break = Ce contrat ne paie que si tout va bien. { $rival } peut le rompre pour { $penalty } au plus, et y manquer vous coûterait { $yours }.
why-risks-penalty = Vous y gagneriez environ { $gain } : c’est trop peu pour risquer une pénalité de { $penalty }.
why-cannot-honour = Vous risqueriez de ne pas tenir parole : le personnel, la place ou l’argent nécessaires manquent, ou sont déjà promis.
why-cannot-sign = En l’état, cette offre ne peut pas être signée.
why-fair-terms = Cela vaut environ { $worth } pour vous, et { $theirs } pour votre rival. À { $price }, vous y gagnez.
why-stale-offer = Votre contre-offre tient toujours, et pourrait être signée après que votre tour en aura changé la valeur.
