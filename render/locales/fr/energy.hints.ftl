why-chances = Le robot estime vos chances de gagner à environ { $percent } %{ $drop ->
        [none] .
        [0] , et à peu près autant avec le deuxième choix.
        [one] , et 1 point de moins avec le deuxième choix.
       *[other] , et { $drop } points de moins avec le deuxième choix.
    }
why-wins = Ce coup gagne aussitôt la partie, avec { $cash } en caisse.

## Cours

why-pays-out = Pousser { $energy_the } au-delà de 10 vous rapporte { $total }, et { $rival ->
        [0] rien aux autres.
       *[other] au plus { $rival } à un rival.
    }
why-nears-payout = Vous détenez { $held } { $held ->
        [one] unité
       *[other] unités
    } { $energy_of }. À { $price }, la vente rapporte plus, et le cours est plus près de dépasser 10.
why-cheapens = Il vous manque { $missing } { $missing ->
        [one] unité
       *[other] unités
    } { $energy_of }, et le cours descend ainsi à { $price }.
why-denies-payout = { $rival } détient { $held } { $held ->
        [one] unité
       *[other] unités
    } { $energy_of }. Ramené à { $price }, le cours est plus loin de dépasser 10 et de lui rapporter.
why-hinders = Il manque à { $rival } { $missing } { $missing ->
        [one] unité
       *[other] unités
    } { $energy_of }, qu’il lui faudra payer { $price } l’unité.
why-harmless = Il faut bien bouger un cours, et mettre { $energy_the } à { $price } vous nuit peu.

## Achats et ventes

why-fills = Pour { $cost }, { $missing ->
        [0] votre programme est complet
        [one] il ne manque plus que 1 unité à votre programme
       *[other] il ne manque plus que { $missing } unités à votre programme
    }, et il vous reste { $cash }.{ $spare ->
        [0] {""}
       *[other] {" "}Le surplus { $energy_of } ({ $spare }) peut rapporter, mais devra partir avant la victoire.
    }
why-speculates = Votre programme n’en a pas besoin, mais vous auriez { $held } unités { $energy_of } au cours de { $price }, et chaque point au-delà de 10 vous rapporterait { $held }.
why-sells-spare = La vente rapporte { $income }, et on ne gagne pas avec des unités en réserve : { $spare ->
        [0] vous n’en auriez plus.
       *[other] il vous en resterait { $spare }.
    }
why-raises-cash = À { $price } l’unité, la vente rapporte { $income } et porte votre caisse à { $cash }. Vous rachèterez { $energy_the } plus tard.
why-holds = { $missing ->
        [0] { $spare ->
            [0] Vous avez tout juste les { $held } unités { $energy_of } de votre programme, et un cours de { $price } ne justifie pas d’y toucher.
           *[other] Vous avez { $held } unités { $energy_of }, soit { $spare } de trop. Mieux vaut attendre que le cours, à { $price }, monte ou dépasse 10.
        }
       *[other] Il vous manque { $missing } { $missing ->
            [one] unité
           *[other] unités
        } { $energy_of }, mais à { $price } l’unité, avec { $cash } en caisse, mieux vaut attendre.
    }
why-cannot-afford = Il vous manque { $missing } { $missing ->
        [one] unité
       *[other] unités
    } { $energy_of }, mais l’unité coûte { $price } et vous avez { $cash } en caisse.

## Cartes

why-card-supplies = Il faudra bien jouer « { $card } », qui peut vous apporter { $units } { $units ->
        [one] unité
       *[other] unités
    } { $energy_of } : gardez-lui de la place.
why-card-takes = Il faudra bien jouer « { $card } », qui peut vous prendre { $units } { $units ->
        [one] unité
       *[other] unités
    } { $energy_of } : ayez de quoi payer sans entamer votre programme.
why-uses-card = Il vous restera { $cash } en caisse et { $missing ->
        [0] aucune unité
        [one] 1 unité
       *[other] { $missing } unités
    } à trouver. Il faut avoir joué toutes ses cartes pour gagner, et { $cards ->
        [0] c’est votre dernière.
       *[other] vous en aurez encore { $cards }.
    }
why-keeps-card = { $boom ->
        [yes] « { $card } » devrait rapporter plus quand elle pourra pousser loin au-delà de 10 une énergie que vous détenez.
       *[no] { $cost ->
            [0] « { $card } » peut attendre un meilleur moment.
           *[other] « { $card } » coûterait { $cost } sur les { $cash } que vous avez, et peut attendre.
        }
    }
why-only-rolls = Vous ne pouvez que lancer les dés. Pour gagner, il reste { $missing } { $missing ->
        [one] unité
       *[other] unités
    } à acheter, { $spare } à vendre, { $short } à mettre en caisse et { $cards } { $cards ->
        [one] carte
       *[other] cartes
    } à jouer.
