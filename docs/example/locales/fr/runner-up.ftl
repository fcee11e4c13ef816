game-title = L’Éternel Second
    .about = Cinq plis, où mieux vaut arriver deuxième
    .credit = Inventé pour le manuel de Tablée.
    .goal =
        Vous avez cinq cartes, entre 1 et 24. Jouez-en une à chaque pli.
        La deuxième plus forte remporte le pli et marque la valeur de la plus forte.
        Après cinq plis, le meilleur total l’emporte.
move-play = jouer
    .about = Jouer une carte dans le pli
    .label = Jouer le { $card }
field-card = carte
    .about = Quelle carte ?
ask-to-play = doit jouer une carte
    .you = Jouez une carte.
event-played = { $seat } joue le { $card }.
event-took = { $seat } prend le pli : +{ $points }.
    .effect = +{ $points }
refusal-not-held = Vous n’avez pas le { $card }.
ending-last-trick = Le dernier pli est joué.
picture-trick = Pli { $trick } sur { $tricks }
picture-your-cards = Vos cartes
text-hand = Vous avez en main : { $cards }.
text-points = { $points } pts
chart-title = Points
lesson-goal = **Visez la deuxième place.** Jouez juste sous la plus forte carte du pli : vous marquerez sa valeur.
topic-deal = La donne
    .text = Chacun reçoit cinq cartes, entre 1 et 24. Les autres restent cachées. Le premier joueur entame.
topic-tricks = Les plis
    .text = Chacun joue une carte à son tour. La deuxième plus forte marque la valeur de la plus forte, et son joueur entame le pli suivant.
topic-end = Fin de la partie
    .text = Après cinq plis, le meilleur total l’emporte. En cas d’égalité, la victoire est partagée.
