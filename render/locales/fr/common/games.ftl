yes = oui
no = non
none = aucun
no-text = (pas de texte)
picture-last-move = DERNIER COUP
picture-round = Manche { $round }
picture-hand = Cartes · { $name }
picture-to-play = { $count ->
        [1] { A($name, capital: "yes") }
       *[other] Tout le monde joue
    }
picture-wins = { $count ->
        [1] { $name } gagne
       *[other] Victoire partagée
    }
refusal-game-over = Cette partie est terminée.
refusal-not-your-turn = Ce n’est pas à vous : la table attend { $awaited }.
refusal-not-now = « { $move } » n’est pas possible à ce stade.{ $instead_count ->
        [0] {""}
       *[other] {" "}Ce que vous pouvez faire : { $instead }.
    }
refusal-missing = « { $move } » ne suffit pas ici. Précisez : { $field }.
refusal-not-a-choice = Ce n’est pas un des choix possibles ici pour « { $field } ».
refusal-does-not-apply = « { $field } » ne s’applique pas à ce coup. Retirez-le.
refusal-out-of-range = « { $field } » doit aller de { $low } à { $high }{ $step ->
        [1] {""}
       *[other] {" "}par pas de { $step }
    } ; vous avez indiqué { $value }.
refusal-wrong-count = Pour « { $field } », faites de { $least } à { $most } choix, tous différents.
refusal-text-too-long = Ce texte compte { $length } caractères ; la limite est de { $most }.
refusal-file-too-large = Ce fichier dépasse la limite de { $kib } Kio.
refusal-wrong-seat-count = Ce jeu se joue de { $least } à { $most } ; la table compte { $seats ->
        [one] { $seats } personne
       *[other] { $seats } personnes
    }.
labelled = { $label } : { $value }
    .sentence = { $label } : { LOWER($value) }
number-range = de { $low } à { $high }
