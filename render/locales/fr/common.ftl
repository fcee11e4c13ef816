## Petits mots

yes = oui
no = non
none = aucun
no-text = (pas de texte)
computer-name = { $level ->
        [random] Hasard { $letter }
        [strong] Expert { $letter }
       *[casual] Robot { $letter }
    }

## Notation

notation-fillers = le la les l de du des d et puis à au aux pour par sur avec en stp svp unité unités carte mon ma mes ce tour
game-fillers = {""}
notation-self = je j
notation-speaker = vais veux voudrais on
# « un » est aussi un article : il a sa ligne.
notation-numbers = zéro 1 deux trois quatre cinq six sept huit neuf dix onze douze
notation-places = premier deuxième troisième quatrième cinquième
notation-single = un une
notation-towards = à
notation-most = tout tous toutes max maximum
notation-up = hausse monte plus
notation-down = baisse moins
# Les autres noms des coups communs à plusieurs jeux.
verb-pass =
    .aliases = passe
verb-accept =
    .aliases = accepte, signer
verb-decline =
    .aliases = refuse, décliner
verb-counter =
    .aliases = négocie, contrer, contre
verb-discard =
    .aliases = défausse, jeter, jette

## Images

picture-last-move = DERNIER COUP
picture-round = Tour { $round }
picture-hand = Cartes · { $name }
picture-to-play = { $count ->
        [1] À { $name }
       *[other] Tout le monde joue
    }
picture-wins = { $count ->
        [1] { $name } gagne
       *[other] Victoire partagée
    }

## Refus communs à tous les jeux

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

## Notation illisible

refusal-unknown-move = Je ne reconnais pas de coup dans « { $typed } ». Écrivez ce que dit un bouton, ou commencez par un de ces mots : { $moves }.
refusal-nearly-a-move = Je ne reconnais pas de coup dans « { $typed } ». Vouliez-vous dire « { $nearest } » ?
refusal-several-moves = « { $typed } » correspond à plusieurs coups : { $moves }. Complétez le mot.
refusal-unknown-word = Je ne sais pas quoi faire de « { $typed } » dans le coup « { $move } ».{ $nearest_id ->
        [none] {""}
       *[other] {" "}Vouliez-vous dire « { $nearest } » ?
    }
refusal-unknown-value = « { $typed } » n’est pas une valeur possible pour « { $field } ».
refusal-several-values = « { $typed } » désigne plusieurs choses : { $values }. Complétez le nom.
refusal-move-too-long = Un coup compte au plus { $most } caractères.

## Exports impossibles à rejouer

refusal-not-an-export = Ce fichier n’est pas un export de Tablée, ou il est abîmé ({ $detail }).
refusal-unknown-format = Cet export est au format { $found } ; cette version lit le format { $known }.
refusal-other-rules = Cette partie a suivi la version { $found } des règles ; cette version-ci joue la { $known }.
refusal-wrong-seed = L’export est abîmé : sa graine ne correspond pas à l’empreinte affichée au départ.
refusal-wrong-result = L’export est abîmé : ses coups ne mènent pas au résultat qu’il indique.
refusal-bad-move = L’export est abîmé : le coup { $number } est injouable.

## La ligne de commande

replay-checked = { $game }, après le coup { $at } sur { $moves }. Le résultat et l’empreinte de la graine sont corrects.
replay-too-far = Il n’y a pas de position après le coup { $at } : la partie compte { $moves } coups.
sandbox-welcome =
    ### Bienvenue dans le bac à sable de Tablée
    Voici le vrai bot, dans une imitation de Discord sur votre machine.
    - **Pour découvrir :** tapez `/learn` ci-dessous et choisissez un jeu. Sail Race est le plus rapide.
    - **Pour ouvrir une table :** tapez `/game new`. Appuyez sur **Ajouter un robot**, ou changez **Viewing as** en haut et appuyez sur **Rejoindre**. Appuyez ensuite sur **Commencer**.
    -# `/help` liste les commandes. Vous pouvez aussi écrire vos coups : `@Tablée lancer`.
