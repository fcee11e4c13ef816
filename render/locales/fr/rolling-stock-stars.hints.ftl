## Pourquoi l’Expert conseille un coup. La première raison donne les chiffres du coup, la seconde une prévision.

hint-rivals = { $rivals ->
        [one] celui de votre adversaire
       *[other] la moyenne de vos adversaires
    }
hint-forecast = Prévision : un score final { $lead_sign ->
        [plus] supérieur d’environ { $lead_size } %
        [minus] inférieur d’environ { $lead_size } %
       *[zero] égal
    } à { hint-rivals }
why-forecast = { hint-forecast }.
why-forecasts = { hint-forecast }. Avec le deuxième choix, il serait { $other_sign ->
        [plus] supérieur de { $other_size } %
        [minus] inférieur de { $other_size } %
       *[zero] égal
    }.

## Sociétés

hint-earns = { $company } { $income_sign ->
        [minus] coûte { $income_size } par manche à son propriétaire
        [zero] ne rapporte plus rien
       *[plus] rapporte { $income_size } par manche
    }
why-earns = { hint-earns }, et compte pour { $face } dans votre score tant qu’elle est à vous.
why-resells = { hint-earns }. Votre corporation { $corp } pourrait vous la racheter jusqu’à { $price }, et son revenu varierait de { $gain }.
why-too-dear = { hint-earns }, et compte pour { $face } dans un score. À { $bid }, mieux vaut garder votre argent et laisser payer un adversaire.
why-keeps-cash = Pour l’instant, ni enchère ni action ne vaut mieux que de garder votre argent ({ $cash }). Vous rejouerez si quelqu’un agit.

## Actions

why-share-returns = L’action coûte { $price }. Entre son prochain dividende et son nouveau cours, { $corp } peut en faire { $payoff }.
why-share-earns = Pour { $price }, vous détenez { $held } des { $issued } actions { of-corp }, dont le revenu est de { $income } par manche.
why-takes-over = Cette action vous donne la présidence { of-corp } : vous décidez de sa trésorerie de { $cash } et de son revenu de { $income }.
why-ends-game = Cet achat porte { $corp } à { $price }, ce qui arrête la partie. Vous finissez avec { $score }, et votre meilleur adversaire avec { $rival }.
why-share-falls = L’action se vend { $price } maintenant. Si vous la gardez, le prochain dividende et le nouveau cours { of-corp } devraient faire { $payoff } au plus.
why-pays-for = La vente porte votre argent à { $cash }, assez pour enchérir sur { $company }, qui part de { $face }.
why-cashes-in = La vente libère { $price } à placer ailleurs{ $others ->
        [0] {""}
        [one] , et fait perdre { $drop } à l’action { $corp } que détient un adversaire
       *[other] , et fait perdre { $drop } à chacune des { $others } actions { $corp } en mains adverses
    }.

## Acquisitions et fermetures

why-pockets = Vous touchez { $price } pour { $company }, d’une trésorerie dont vous n’avez que { $held } des { $issued } actions. Le revenu { of-corp } varie de { $gain }.
why-shifts = La société fait varier le revenu de { $gain } pour { $corp } et de { $loss } pour { $source }, qui reçoit { $price } en échange.
why-adds = Pour { $price }, { $company } ferait varier le revenu { of-corp } de { $gain } par manche, et lui apporterait { $stars ->
        [one] 1 étoile
       *[other] { $stars } étoiles
    }.
why-parts = Vendre { $company } rapporterait { $price }, pour une valeur faciale de { $face }, et le revenu de son propriétaire varierait de { $loss } par manche.
why-falls-short = Cela n’améliore pas nettement votre score final face aux autres : laissez passer l’affaire.
why-saves = Sans { $company }, le revenu de son propriétaire varie de { $change } par manche.
why-scraps = JS touche { $bonus } en fermant { $company }, et son revenu varie de { $change } par manche.

## Dividendes, émissions et entrées en bourse

why-pays = Vous touchez { $total }, et { $corp } garde { $kept }. Ses étoiles { $moves ->
        [yes] font alors passer son cours de { $price } à { $after }
       *[no] maintiennent alors son cours à { $price }
    }.
why-raises = L’argent de la banque porte la trésorerie { of-corp } de { $cash } à { $after }, pour des sociétés, des étoiles ou des dividendes.
why-raises-for = L’argent de la banque porte la trésorerie { of-corp } de { $cash } à { $after }, assez pour acheter { $company } au prix fort.
why-dilutes = Une émission ne rapporterait que { $price } à { $corp }. Vous auriez { $held } des { $issued } actions, et plus il y en a, plus il faut d’étoiles pour tenir le cours.
why-floats = Vous apportez la société et { $cost }, et la banque ajoute { $bank }. Vous présidez alors { $corp }, avec { $cash } à dépenser.
