lesson-goal = **Vous dirigez une usine.** Vos cartes la font croître et innover, ce qui rapporte des points. La moitié de votre argent (en millions, M) s’y ajoute, et chaque emprunt en retire 10. Le meilleur score gagne, à la fin de la manche où une usine atteint 20 de croissance. Vous en êtes à { $growth }.

## Décisions

lesson-lot = **Un lot, trois coups.** L’image explique chaque carte. Vos employés coûtent { $staff } M par manche : préférez un lot avec Production, qui rapporte { $income } M. Elle consomme des matières : s’il vous en manque, cherchez Matières. Innovation et Croissance donnent des points.
    .auction = **Les lots sont aux enchères.** Mettez en vente celui des { $lots } lots que vous préférez. Vous parlez en dernier ; sans offre, il est à vous gratuitement. Si un rival l’achète, vous en choisissez un autre.
lesson-cards = **L’ordre compte.** Mieux vaut croître avant de produire, et encaisser avant de dépenser. Défaussez ce qui ne sert pas. Les cartes jouées, vous paierez { $staff } M de salaires.
lesson-keep = **Votre dernière carte.** Rien ne presse : « Garder { $card } » vous la laisse pour la manche suivante, en plus de votre lot. Gardez ce qui servira mieux plus tard : une Production sans matières, un Consultant resté seul, Corruption en vue d’une alerte.
    .last = **Votre dernière carte.** Il n’y aura pas d’autre manche : jouez { $card } si vous y gagnez. Seule Corruption mérite d’être gardée, pour la dernière alerte.
lesson-bid = **Matières en vente : { $materials }.** Vous en avez { $silo } ; il en faut { $uses } pour produire et gagner { $income } M. Vous ne parlez qu’une fois. S’il vous en manque, offrez { $least } M ou plus, jusqu’à environ 1 M l’unité ; sinon, passez. Le vendeur, dernier à parler, surenchérit ou encaisse. Vous avez { $cash } M, et { $staff } M de salaires à venir.
    .own = **Encaisser ou acheter ?** Si vous passez, vous encaissez { $bid } M et votre rival emporte les matières. Si vous offrez { $least } M, vous payez la banque et en recevez { $materials }. Vous en avez { $silo } ; il en faut { $uses } pour produire et gagner { $income } M. N’achetez que s’il vous en manque.
    .lot = **Le lot { $lot } est en vente.** Vous ne parlez qu’une fois : offrez au moins { $least } M, ou passez. L’acheteur paie la banque ; les autres auront l’un des lots restants. N’offrez que si celui-ci vous convient bien mieux. Vous avez { $cash } M, et { $staff } M de salaires à venir.
lesson-bribe = **L’inspecteur est là.** Vos déchets sont à { $waste }, dans le { $zone }. « Corrompre » coûte 1 M et votre carte Corruption. « Payer l’amende » vous laisse la carte, mais coûte { $fine } M{ $steps ->
        [0] {""}
       *[other] {" "}et { $steps } de croissance
    }. Mieux vaut presque toujours corrompre.
lesson-vote = **Un vote secret.** Ce qui est adopté vaut pour tous : votez pour si votre usine y gagne plus que les autres. L’argent pèse : avec { $cash } M, vous avez { $votes } voix. En cas d’égalité, rien ne change.

## Cartes

lesson-production = **Produire rapporte.** Vous gagnez votre croissance, soit { $income } M. Comme l’indiquent ses fenêtres allumées, votre usine exige { $needs ->
        [one] { $needs } employé
       *[other] { $needs } employés
    }, utilise { $uses ->
        [one] { $uses } matière
       *[other] { $uses } matières
    } (vous en avez { $silo }) et rejette { $makes ->
        [one] { $makes } déchet
       *[other] { $makes } déchets
    }. Produisez dès que possible, mais vous en stockez { $waste } et risquez une amende au-delà de { $green }.
    .blocked = **Impossible de produire.** Pour gagner { $income } M, voyez vos trois fenêtres allumées : il faut { $needs ->
        [one] { $needs } employé
       *[other] { $needs } employés
    } (vous en avez { $staff }), { $uses ->
        [one] { $uses } matière
       *[other] { $uses } matières
    } (vous en avez { $silo }) et de la place pour { $makes ->
        [one] { $makes } déchet
       *[other] { $makes } déchets
    } (votre stock est à { $waste } sur { $store }). Sinon, jouez vos autres cartes et gardez Production.
lesson-materials = **Les matières s’achètent aux enchères.** « Lancer une enchère » en met { $uses } en vente, prises dans la réserve : vous gardez les vôtres. Vous parlez en dernier : surenchérissez s’il vous en manque, ou encaissez la meilleure offre. Sans offre, elles sont à vous. Cette carte ne se défausse pas.
lesson-innovation = **Innover rapporte des points.** Pour 5 M (vous en avez { $cash }), une fenêtre allumée baisse de 1 : il faudra moins de personnel ou de matières, ou vous ferez moins de déchets. Insistez sur la même : elle rapporte 2, 3, 4 puis 5 points ; ici, { $points } au mieux. Réservez { $staff } M aux salaires.
lesson-growth = **La croissance donne le rythme.** « Croître » vous fait passer de { $growth } à { $grown } : 1 point de plus, et 1 M de plus par production. Atteindre 20 met fin à la partie sans la faire gagner : ne franchissez ce pas que si vous menez.
lesson-staff = **Le personnel se paie.** Vous avez { $staff ->
        [one] { $staff } employé
       *[other] { $staff } employés
    }, à 1 M par tête et par manche ; il en faut { $needs } pour produire. { $spare ->
        [0] « Licencier » vous empêcherait de produire. Innovez d’abord sur le personnel ; d’ici là, défaussez cette carte ou gardez-la.
       *[other] Avec { $spare } de trop, « Licencier » économise 1 M par manche sans arrêter la production.
    }
    .short = **Il manque du personnel.** Il faut { $needs } employés pour produire, et vous en avez { $staff }. « Recruter » en ajoute un, pour 1 M de plus par manche. Innover sur le personnel réduirait le besoin.
lesson-advisor = **Le Consultant renforce une autre carte.** Cherchez son nom sur les boutons : Produire rapporte alors { $advised } M au lieu de { $income } ; { $variant ->
        [yes] Innover
       *[no] Croître, Innover
    }, Recycler, Recruter, Licencier et les enchères comptent double. Seul, il ne fait que rembourser un emprunt. S’il ne sert pas, gardez-le pour la manche suivante.

## Dangers

lesson-waste = **Surveillez vos déchets.** Vous en avez { $waste }, et produire en ajoute { $makes }. Au-delà de { $green }, l’Alerte coûte 5 M et 1 de croissance ; au-delà de { $yellow }, le double. Elle peut sortir chaque fois qu’on pose les lots, et frappe toujours à la fin. Le Recyclage retire { $recycling } déchets{ $variant ->
        [yes] {""}
       *[no] {" "}; le Transfert, 1
    }.
lesson-loans = **L’argent se fait rare.** Les salaires coûtent { $staff } M par manche. Si vous ne pouvez pas payer, la banque prête d’office 10 M : inutile d’appuyer sur « Emprunter ». Cela coûte 10 points, à moins de rembourser avec un Consultant. Produisez avant de dépenser.
    .owed = **Vous avez des dettes.** Quand l’argent manque, la banque prête par 10 M. Vous devez { $debt } M, soit { $debt } points de moins. Seul un Consultant, joué seul avec 10 M, rembourse un emprunt. Vous avez { $cash } M, pour { $staff } M de salaires par manche.
lesson-last-round = **Dernière manche.** Après ces cartes viennent les salaires ({ $staff } M) et une dernière alerte. Vos déchets sont à { $waste } : finissez à { $green } au plus, ou gardez Corruption. Les matières restantes ne valent rien, et 2 M font 1 point. Votre score est de { $score }.
