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
# Ce qui précède un nombre : un total, un prix ou un écart.
notation-to = à
notation-for = pour
notation-by = par
# Les radicaux des verbes qui surenchérissent, et les mots qui n’annoncent un écart qu’après eux.
notation-raise = mont surench encher relanc
notation-raise-by = de d
notation-limit = max, maxi, maximum, jusqu’à, au plus, plafond
# Des mots courants par lesquels commence le nom d’un coup ou d’une chose, et qui ne l’abrègent pas.
notation-talk =
    non oui si pas se te ta tu t m me moi mi mis on ou bon ben bah bien ça car
    fait faire vent ven va vu cher dé dès fer fond gare rend tri ne dis cou cor bo propos
notation-decorations = {""}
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
refusal-unknown-move = Je ne reconnais pas de coup dans « { $typed } ». Écrivez ce que dit un bouton, ou commencez par un de ces mots : { $moves }.
refusal-nearly-a-move = Je ne reconnais pas de coup dans « { $typed } ». Vouliez-vous dire « { $nearest } » ?
refusal-several-moves = « { $typed } » correspond à plusieurs coups : { $moves }. Complétez le mot.
refusal-unknown-word = Je ne sais pas quoi faire de « { $typed } » dans le coup « { $move } ».{ $nearest_id ->
        [none] {""}
       *[other] {" "}Vouliez-vous dire « { $nearest } » ?
    }
refusal-unknown-value = « { $typed } » n’est pas une valeur possible pour « { $field } ».
refusal-several-values = « { $typed } » désigne plusieurs choses : { $values }. Complétez le nom.
refusal-name-the-field = Je ne sais pas à quoi cela se rapporte. Écrivez un nom, puis « = », puis la valeur. Les noms possibles : { $fields }.
refusal-unclear-figure = Je ne sais pas ce que « { $typed } » veut dire ici. Donnez seulement le nombre pour « { $field } ».
refusal-no-sign = « { $typed } » : en hausse ou en baisse ? Écrivez + ou − devant.
refusal-which-bid = La meilleure mise est de { $top }. Misez-vous { $to } ou { $by } ? Écrivez `miser { $to }` ou `miser { $by }`.
refusal-no-maximum = Aucun plafond n’a été fixé. Il faut un nombre, comme dans `miser max 10`, et une enchère où vous pouvez miser plusieurs fois. Pour miser une somme précise, ne donnez qu’elle.
refusal-move-too-long = Un coup compte au plus { $most } caractères.
button-why = Pourquoi ?
which-table-move = Ce coup est permis à plusieurs de vos tables : il n’a donc pas été joué. À laquelle est-il destiné ?
chat-refused = Ce coup n’a pas été joué.
chat-confirm = Pour jouer ce coup, appuyez sur **Valider**.
    -# Terminez un coup par « ! » pour sauter cette étape.
chat-order = Votre consigne est enregistrée. Ici, les autres peuvent la lire ; en message privé ou avec `/coup`, elle reste secrète.
chat-stopped = J’ai joué votre message jusqu’à « { $rest } », et je m’arrête là.
    .new = J’ai joué votre message jusqu’à « { $rest } », et je m’arrête là pour que vous voyiez ce qui s’est passé depuis.
chat-hand = **Jouer** montre votre main et vos coups, en privé.
chat-which = À quelle table ?
button-all-moves = Tous mes coups
refusal-nothing-to-confirm = Aucun de vos coups n’attend d’être validé.
refusal-unclear = { $typed_id ->
        [none] Je n’ai encore rien joué.
       *[other] J’ai un doute sur « { $typed } » : je n’ai encore rien joué.
    } Est-ce votre coup ?
chat-role = Ça, c’est mon rôle, et Discord me cache ces messages. Mentionnez-moi plutôt : { $bot }, puis votre coup.
chat-help = Écrivez un coup après mon nom pour le jouer. `/main` montre vos coups, et `/aide` explique le reste.
refusal-secret-in-public = Ce coup est secret : je ne l’ai pas joué, et d’autres ont pu le voir. Choisissez de nouveau avec les boutons, une commande ou un message privé.
refusal-is-a-command = Il faut une commande pour cela : tapez `/{ $command }`.
refusal-is-a-question = Une question ne joue rien tant que vous n’appuyez pas sur un bouton.
refusal-not-your-reason = Ce bouton est réservé à qui a écrit le coup, pendant une semaine.
command-move = coup
    .about = Jouer un coup en l’écrivant
parameter-move = coup
    .about = Votre coup
