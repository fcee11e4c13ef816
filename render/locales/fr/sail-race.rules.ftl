topic-winning = Comment gagner
    .text =
        Contournez chaque bouée par l’extérieur, dans l’ordre, puis revenez aux cases jaunes : le départ ou l’une de ses six voisines. Il suffit d’en toucher une au passage.

        La course s’arrête au tour où un bateau arrive, et tous ceux qui arrivent à ce tour partagent la victoire. Les autres sont classés selon les cases qu’il leur restait à parcourir. Après 120 tours, le plus proche du but l’emporte.
topic-turn = Un tour
    .text =
        1. Chacun choisit en secret l’un des six caps. Vous pouvez en changer tant que tout le monde n’a pas choisi.
        2. Le vent tourne.
        3. Chaque bateau file droit sur son cap, aussi loin que le nouveau vent le porte.

        On ne peut pas s’arrêter plus tôt. Les bateaux ne se heurtent jamais et peuvent partager une case. **Jouer** montre où chaque cap peut vous mener, et avec quelles chances.
topic-speed = Vitesse et allures
    .text =
        Votre vitesse, en cases, dépend de l’angle entre votre cap et le côté d’où vient le vent :
        - **vent de face**, droit dessus : 0, même par coup de vent ;
        - **bon plein**, à un cap d’écart : la force du vent ;
        - **grand largue**, à deux caps d’écart : la force + 1 ;
        - **vent arrière**, à l’opposé : la force.

        Par force 2 d’ouest, O donne 0, NO et SO donnent 2, NE et SE donnent 3, et E donne 2. La rose, sous la carte, fait le calcul pour vous. Pour remonter au vent, tirez des bords au bon plein.
topic-wind = Le vent et les coups de vent
    .text =
        Le vent part de la force 2. À chaque tour, deux dés le font tourner de 30° au plus, et peuvent le faire forcir ou mollir de 1, entre 1 et 3. Un jet sur neuf est un **coup de vent** : force 4 pour ce tour seulement, après quoi le vent repart de sa force précédente.

        Les angles disent d’où vient le vent, à partir de l’est et dans le sens antihoraire. Il compte comme E de 340° à 30°, NE de 40° à 90°, NO de 100° à 150°, O de 160° à 210°, SO de 220° à 270° et SE de 280° à 330°. Près d’une de ces limites, il a vite fait de basculer et de vous arrêter : le repère orange, au bord de la rose, montre où il en est.
topic-buoys = Bouées et portes
    .text =
        Une ligne pointillée, la **porte**, relie chaque bouée à la côte. Pour virer votre prochaine bouée, franchissez sa porte dans le sens de la flèche. S’arrêter pile sur la ligne ne suffit pas.

        On peut passer sur la case d’une bouée, mais cela ne franchit pas sa porte. Si vous repassez à l’envers votre dernière porte, la bouée est à refaire. **Jouer** montre votre prochaine bouée en orange, et une flèche y mène.
topic-reefs = Les récifs et la côte
    .text =
        Un bateau qui toucherait un récif ou sortirait de la grille s’arrête sur la dernière case d’eau libre. Il ne subit aucun dégât et repart au tour suivant. Sur le plateau complet, les hauts-fonds verts autour d’un récif sont navigables.
topic-options = Parcours et options
    .text =
        La personne qui ouvre la table choisit dans **Options et places…** :
        - **Parcours** : celui de l’auteur, un sprint, un archipel, ou un parcours aléatoire, que son numéro permet de retrouver.
        - **Sens** : par défaut, celui dont le premier bord pointe le plus près du vent.
        - **Vent initial** : tiré aux dés, ou convenu.
        - **Virements coûteux** : vous perdez 1 case au tour où vous changez de cap. Le premier cap est gratuit.
        - **Photo-finish** : entre bateaux arrivés ensemble, celui qui a utilisé la plus petite part de son déplacement gagne. 1 case sur 3 bat 2 cases sur 4.
        - **Ligne de départ** : avant le premier tour, chaque bateau choisit en secret une case parmi cinq.

        Avec le même départ et le même vent, les bateaux arrivent souvent ensemble. Ces trois dernières options les départagent.
topic-sheets = Feuilles de vents
    .text =
        Une table peut remplacer les dés par un fichier texte de 64 Kio au plus. Une ligne en est dévoilée à chaque tour, et les dés prennent le relais s’il s’épuise. La table indique qui l’a fourni, car cette personne a pu le lire.
        ```
        {"["}Start] BRG: 240, SPD: 2
        {"["}    1] BRG: 210, SPD: 4 GALE (avg:2)
        {"["}    2] BRG: 220, SPD: 3
        ```
        `/sail vents` donne les vents d’une course sous cette forme, pour qu’une autre table navigue par le même temps.
topic-typing = Taper ses coups
    .text =
        Le plus rapide est d’appuyer sur les boutons, sous la carte. Vous pouvez aussi utiliser `/sail barrer` ou `/coup`, ou m’écrire en message privé :
        - `NE`, `cap NE` ou `cap au nord-est`
        - `placer 3`, sur une ligne de départ

        Les caps sont secrets : celui qui est tapé dans le salon n’est pas joué.
