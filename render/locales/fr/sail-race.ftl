game-title = Sail Race
    .about = Une régate : chacun choisit son cap en secret, puis le vent tourne. Un seul clic par tour
    .credit = Un jeu d’Arnauld Van Muysewinkel. Deux des parcours, la photo-finish et la ligne de départ sont de nous.
    .goal =
        Contournez les bouées par l’extérieur, dans l’ordre, et regagnez les cases jaunes avant les autres.
        À chaque tour, choisissez un cap en secret. Puis le vent tourne, et tous les bateaux avancent.
        C’est par vent de trois quarts arrière qu’on va le plus vite. Face au vent, on s’arrête.

# U+FE0E empêche une flèche de devenir un émoji.
heading-e = E
    .arrow = →
    .origin = d’est
    .aliases = est, l’est
heading-ne = NE
    .arrow = ↗{"\uFE0E"}
    .origin = de nord-est
    .aliases = nord-est
heading-nw = NO
    .arrow = ↖{"\uFE0E"}
    .origin = de nord-ouest
    .aliases = nord-ouest
heading-w = O
    .arrow = ←
    .origin = d’ouest
    .aliases = ouest, l’ouest
heading-sw = SO
    .arrow = ↙{"\uFE0E"}
    .origin = de sud-ouest
    .aliases = sud-ouest
heading-se = SE
    .arrow = ↘{"\uFE0E"}
    .origin = de sud-est
    .aliases = sud-est

point-of-sail-head-to-wind = vent de face
point-of-sail-close-reach = bon plein
point-of-sail-broad-reach = grand largue
point-of-sail-running = vent arrière
obstacle-reef = récif
obstacle-shore = côte

## Options

field-course = parcours
    .about = Le plan d’eau où se court la régate
course-name-example = celui de l’auteur (environ 30 tours)
course-name-sprint = sprint (environ 12 tours)
course-name-archipelago = archipel (quatre bouées)
    .aliases = archipel
course-name-generated = aléatoire
field-course-number = numéro du parcours
    .about = Un même numéro redonne le même parcours ; 0 en tire un au sort
field-direction = sens
    .about = Le sens de la course ; en automatique, on part vers le vent
direction-automatic = automatique
direction-anticlockwise = antihoraire
direction-clockwise = horaire
field-wind-sheet = feuille de vents
    .about = Un fichier texte qui remplace les dés, dévoilé à raison d’une ligne par tour
field-opening-wind = vent initial
    .about = D’où vient le vent au départ : 0° pour l’est, 90° pour le nord
field-turning-cost = virements coûteux
    .about = Changer de cap fait perdre 1 case
field-photo-finish = photo-finish
    .about = Entre bateaux arrivés ensemble, celui qui touche l’arrivée le plus tôt dans le tour gagne
field-start-line = ligne de départ
    .about = Chaque bateau choisit en secret sa case de départ, parmi cinq

## Coups

move-steer = barrer
    .about = Choisir son cap en secret, ou en changer
    .aliases = cap, cap:, cap au, barre, virer
move-place = placer
    .about = Choisir en secret sa case sur la ligne de départ
    .label = Case { $cell }
    .aliases = départ, case
field-heading = cap
    .about = E, NE, NO, O, SO ou SE
field-cell = case
    .about = Une case de la ligne de départ, de 1 à 5
page-winds = vents
    .about = Télécharger la feuille de vents de cette course

## Questions

ask-to-place = { $count ->
        [one] doit
       *[other] doivent
    } choisir en secret une case sur la ligne de départ
    .you = Choisissez votre case sur la ligne de départ. On peut être plusieurs sur la même.
ask-to-steer = { $count ->
        [one] doit
       *[other] doivent
    } choisir en secret un cap pour le tour { $turn }{ $turn ->
        [1] . Le chiffre d’un bouton donne les cases parcourues si le vent tient. Il est omis s’il varie selon les bateaux : **Jouer** donne le vôtre, et les probabilités
       *[other] {""}
    }
    .you = Choisissez votre cap pour le tour { $turn }.

## Événements

event-opened = La course se dispute dans le sens { $direction }, autour de { $buoys } bouées{ $number ->
        [0] {""}
       *[other] , sur le parcours nº { NUMBER($number, useGrouping: 0) }
    }. Franchissez leurs portes en pointillé dans l’ordre, puis regagnez les cases jaunes. Vent au départ : { $weather }.
event-place-chosen = Vous choisissez la case { $cell }.
event-lined-up = { $seats } { $seats_count ->
        [one] part
       *[other] partent
    } de la case { $cell }.
event-heading-set = {""}
event-sheet-ran-out = La feuille de vents est épuisée : les dés prennent le relais.
event-wind-changed = 💨 __Tour { $turn }__ : { $weather }.
event-sailed = { $heading_arrow } { $seats } { $cells ->
        [0] { $seats_count ->
            [one] reste
           *[other] restent
        } sur place
       *[other] { $seats_count ->
            [one] avance
           *[other] avancent
        } de { $cells } { $cells ->
            [one] case
           *[other] cases
        }
    }, cap { $heading } ({ $point }{ $slowed ->
        [yes] , −1 pour le virement
       *[no] {""}
    }){ $obstacle_id ->
        [reef] {" "}: un récif barre la route
        [shore] {" "}: la côte barre la route
       *[none] {""}
    }.
event-rounded = Bouée { $buoy } virée !
    .inline = {""}
event-unrounded = Porte repassée à l’envers : la bouée { $buoy } est à refaire.
    .inline = {""}
event-finished = 🏁 Arrivée !
    .inline = {""}

ending-first-home = La course a duré { $turn } tours. `/sail vents` donne sa feuille de vents.
ending-photo-finish = Photo-finish au tour { $turn } : il a suffi de { $needed } { $needed ->
        [one] case
       *[other] cases
    } sur { $speed }. `/sail vents` donne la feuille de vents de la course.
ending-turn-limit = Personne n’est arrivé en { $turn } tours : le plus proche du but l’emporte. `/sail vents` donne la feuille de vents de la course.

## Refus

refusal-line-up-first = On choisit son cap une fois tous les bateaux sur la ligne. Prenez d’abord une case, de 1 à 5.
refusal-no-line-now = On ne choisit sa case qu’avant le premier tour d’une course avec ligne de départ. Choisissez un cap.
refusal-odd-wind = La direction du vent initial doit être un multiple de 10, de 0 à 350 ; vous avez donné { $bearing }.
refusal-empty-sheet = Je ne trouve aucun vent dans ce fichier. Une feuille de vents est un texte brut en UTF-8 qui commence par une ligne comme « [Start] BRG: 240, SPD: 2 ».
refusal-bad-line = La ligne { NUMBER($line, useGrouping: 0) } de la feuille de vents est illisible : « { $text } ». Une ligne s’écrit « [3] BRG: 240, SPD: 2 » ou « [3] BRG: 210, SPD: 4 GALE (avg:2) ».
refusal-line-out-of-order = La ligne { NUMBER($line, useGrouping: 0) } de la feuille de vents devrait porter la marque [{ $turn ->
        [0] Start
       *[other] { NUMBER($turn, useGrouping: 0) }
    }]. Une ligne manque-t-elle, ou figure-t-elle deux fois ?
refusal-bad-bearing = La ligne { NUMBER($line, useGrouping: 0) } de la feuille de vents donne une direction de { $bearing }. Il faut un multiple de 10, de 0 à 350.
refusal-bad-force = La ligne { NUMBER($line, useGrouping: 0) } de la feuille de vents donne une force de « { $text } ». Il faut 1, 2 ou 3, ou un coup de vent comme « 4 GALE (avg:2) » sur l’une de ces forces.

## Panneaux et versions en texte

text-wind = force { $force } { $origin }
    .gale = coup de vent { $origin }, force { $force } le temps d’un tour, puis retour à force { $base }
    .bearing = { $wind } ({ $bearing }°, comptés depuis l’est vers le nord)
text-rolled = aux dés
text-any-course = au hasard
text-percent = { $share } %
text-race = { $stage }. Vent : { $wind }. Vitesses en eau libre au prochain tour, s’il ne tourne pas : { $speeds }.
text-boat = { $name } en { $cell } : { $progress }.
text-progress = { $cells ->
        [0] à l’arrivée
       *[other] { $buoy ->
            [0] toutes les bouées virées
           *[other] vers la bouée { $buoy }
        }, à { $cells } { $cells ->
            [one] case
           *[other] cases
        } de l’arrivée
    }
text-course = Parcours : sens { $direction }, jusqu’à { $radius } cases du centre. Une case se note (pas vers l’est, pas vers le sud-est) depuis celui-ci. Départ et arrivée : { $start }. Bouées, dans l’ordre : { $buoys }. Récifs : { $reefs }.
text-line = Ligne de départ, cases 1 à 5 : { $cells }.
text-now = Vent actuel : { $wind }.
text-you = Vous : { $progress }.
text-odds-above = -# Les pastilles ci-dessus donnent vos chances de vous arrêter sur chaque case, une fois que le vent aura tourné.
    .sheet = -# Les pastilles ci-dessus donnent vos chances de vous arrêter sur chaque case, calculées comme avec les dés.
text-odds = Cases parcourues une fois que le vent aura tourné :
    .sheet = Cases parcourues une fois que le vent aura tourné, calculées comme avec les dés :
text-forecast = { $heading }, { $point } : { $spread }
text-hazard = { $obstacle ->
        [reef] récif
       *[shore] côte
    } { $cells ->
        [0] droit devant
       *[other] après { $cells } { $cells ->
            [one] case
           *[other] cases
        }
    }
text-gain = {""}
    .finish = arrivée : { $chance }
    .rounds = bouée { $buoy } virée : { $chance }
    .misses = porte { $buoy } manquée : { $chance }
    .undoes = bouée { $buoy } à refaire : { $chance }
text-turning = Tout autre cap que { $heading } fait perdre 1 case : ces chiffres en tiennent compte.
text-steered = 🔒 Votre cap secret : { $heading }. Vous pouvez en changer tant que tout le monde n’est pas prêt.
text-placed = 🔒 Votre case secrète : { $cell }. Vous pouvez en changer tant que tout le monde n’est pas prêt.
text-shortest = Sans compter le vent, le plus court est de faire cap { $headings }.
text-keep = Tenir { $way }
caution-aground = Cap { $heading }, { $obstacle ->
        [reef] un récif
       *[shore] la côte
    } { $cells ->
        [0] est droit devant : votre bateau n’avancera pas.
        [one] arrête votre bateau après 1 case.
       *[other] arrête votre bateau après { $cells } cases.
    }
caution-misses = Cap { $heading }, vous risquez de manquer la porte de la bouée { $buoy } ({ $chance }). Il faudrait revenir franchir son pointillé.
caution-merit = Ce cap reste l’un des meilleurs : il fait gagner en moyenne { $cells } { $cells ->
        [one] case
       *[other] cases
    }, risque compris.
caution-undoes = Cap { $heading }, vous risquez de repasser à l’envers la porte de la bouée { $buoy } ({ $chance }). Il faudrait la virer de nouveau.
text-left = cases restantes
text-short = à { $cells } { $cells ->
        [one] case
       *[other] cases
    } de l’arrivée
text-home = à l’arrivée
    .photo = à l’arrivée, en { $needed } { $needed ->
        [one] case
       *[other] cases
    } sur { $speed } au dernier tour
text-winds = Le vent initial et { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }. Pour courir par le même temps, donnez ce fichier à une nouvelle table, dans **Options et places…**

## Images

picture-stage = { $phase ->
        [line-up] Ligne de départ
       *[other] Tour { $turn }
    }
picture-direction = Sens { $direction }
picture-to-play = Choix secret
picture-wind = VENT
picture-gale = COUP DE VENT FINI
picture-force = Force { $force }
picture-from = secteur { $origin }, { $bearing }°
picture-rose = La rose donne la vitesse en eau libre, si ce vent tient.
    .turning = Vitesses en eau libre, si ce vent tient. Virer coûte 1.
picture-standings = PROCHAINE BOUÉE · CASES RESTANTES
picture-start = Départ et arrivée
picture-next-buoy = Prochaine bouée
picture-news = Saute de { $shift }°{ $trend ->
        [up] , le vent forcit
        [down] , le vent mollit
       *[same] {""}
    }.
    .steady = Le vent { $trend ->
        [up] forcit
        [down] mollit
       *[same] tient
    }.
    .gale = Coup de vent !
picture-sailed = Avancée : { $least } à { $most } { $most ->
        [one] case
       *[other] cases
    }
    .alike = { $most ->
        [0] Personne n’avance
        [one] Avancée : 1 case
       *[other] Avancée : { $most } cases
    }
picture-goal = { $buoy ->
        [0] Vers l’arrivée
       *[other] Vers la bouée { $buoy }
    }
picture-odds = Sur les pastilles, vos chances de vous arrêter là.
picture-stays = sur place : { $chance }
picture-speeds = La rose donne la vitesse à chaque cap, si ce vent tient.
    .turning = Vitesses si ce vent tient. Virer coûte 1.
picture-wind-now = Vent { $origin }, force { $force }
picture-cells-left = À côté de chaque nom : les cases restantes

## La consigne

order-keep-heading = tenir un cap
    .standing = Tenir le cap { $heading } { $span_id ->
        [0] tant que le vent reste au secteur { $sector }
       *[other] du tour { $first } au tour { $last }
    }.
field-span = durée
    .about = Combien de temps ?
span-0 = jusqu’à ce que le vent change de secteur
span-2 = 2 tours
span-3 = 3 tours
span-4 = 4 tours
span-5 = 5 tours
span-6 = 6 tours
reason-wind-turned = Le vent a tourné : il vient du secteur { $sector }.
reason-blocked = Un récif ou la côte barre la route.
reason-off-course = Ce cap risque maintenant de manquer une porte, ou d’en repasser une à l’envers.
reason-steered-away = Vous avez pris un autre cap.

chart-title = Cases restant à parcourir
chart-rounds = Tour
chart-alt = Un graphique. { $what }, après les tours { $rounds }.
