## La manche dans son ensemble

why-plays-lot = { $cards_count ->
        [0] Aucune carte de ce lot n’est à jouer dans cette manche
       *[other] Avec ce lot, le plan est de jouer { $cards }
    }{ $kept_id ->
        [none] .
       *[other] , en gardant { $kept } pour plus tard.
    }
why-denies-lot = Un autre lot vous irait un peu mieux, mais laisserait celui-ci à { $rival }.
why-round-end = Après les salaires, vous auriez { $points } points hors argent{ $change_sign ->
        [zero] {""}
       *[other] {" "}({ $change })
    }{ $cash ->
        [none] {""}
       *[other] , { $cash } M
    } et { $waste } { $waste ->
        [one] déchet
       *[other] déchets
    }.{ $loans ->
        [0] {""}
        [one] {" "}Cela compte un nouvel emprunt.
       *[other] {" "}Cela compte { $loans } nouveaux emprunts.
    }
why-ends-ahead = Ce plan mène à { $growth } de croissance, ce qui met fin à la partie. Avec { $points } points plus la moitié de votre argent, vous devriez l’emporter.
why-ends-anyway = Ce plan mène à { $growth } de croissance, ce qui met fin à la partie. La victoire est douteuse, mais { $overdue ->
        [yes] il faut bien que la partie finisse.
       *[no] continuer ne promet pas mieux.
    }
why-plays-on = N’atteignez pas encore { $growth } de croissance : la partie finirait, et { $points } points plus la moitié de votre argent ne suffiraient sans doute pas.
why-may-end = Un rival pourrait bien atteindre { $growth } de croissance dans cette manche : visez le score final, soit { $points } points plus la moitié de votre argent.

## Cartes

why-earns = Produire rapporte { $income } M, et les salaires de cette manche sont de { $wages } M. Les déchets passent à { $waste }, dans le { $zone }.
why-grows = Croître vaut { $steps ->
        [one] 1 point
       *[other] { $steps } points
    }{ $produces ->
        [yes] , et en commençant par là votre Production de cette manche rapporte { $income } M.
       *[no] , et porte à { $income } M ce que rapporte une Production.
    }
why-innovates = Vous gagnez { $points } points pour { $cost } M{ $next_points ->
        [0] .
       *[other] , et le pas suivant sur cette ligne en vaudra { $next_points }.
    } Une production { $track_id ->
        [staff] n’exigera plus que { $value } { $value ->
            [one] employé.
           *[other] employés.
        }
        [materials] n’utilisera plus que { $value } { $value ->
            [one] matière.
           *[other] matières.
        }
       *[waste] ne rejettera plus que { $value } { $value ->
            [one] déchet.
           *[other] déchets.
        }
    }
why-makes-room = Les déchets sont à { $waste } sur { $store }, et votre Production en rejette { $makes } : faites d’abord de la place.
why-cleans = Vos cartes jouées, les déchets seront à { $waste }, dans le { $zone }. Une alerte frappe au-delà de { $green }, et { $alert ->
        [100] on en attend une.
       *[other] le risque à la prochaine donne est d’environ { $alert } %.
    }
why-saves-wages = { $last ->
        [yes] Cette manche devrait être la dernière : vous économisez { $saved } M sur les derniers salaires.
       *[no] Vous économisez { $saved } M de salaires à chaque manche. Il vous reste { $staff } { $staff ->
            [one] employé
           *[other] employés
        }, et une production en exige { $needs }.
    }
why-needs-staff = Une production exige { $needs } employés, et vous en avez { $staff }.
why-repays = Un emprunt coûte { $points } points à la fin. Les { $cost } M qui le remboursent n’en valent que la moitié.
why-auctions = Vous avez { $held } { $held ->
        [one] matière
       *[other] matières
    }, et une production en utilise { $uses }. { $buys ->
        [yes] Vous en mettez { $count } en vente et parlez en dernier : emportez l’enchère, sauf si elle monte trop.
       *[no] Vous en mettez { $count } en vente : si un rival offre assez, encaissez.
    }
why-keeps = La carte { $card } devrait mieux vous servir à la prochaine manche, avec un nouveau lot.
why-keeps-bribery = Avec Corruption, une alerte ne vous coûte que 1 M. Les déchets sont à { $waste }, l’amende tombe au-delà de { $green }, et { $alert ->
        [100] on attend une alerte.
       *[other] le risque à la prochaine donne est d’environ { $alert } %.
    }
why-spares = Jouer { $card } ne vous avancerait pas{ $kept_id ->
        [none] .
       *[other] , et c’est { $kept } qu’il vaut mieux garder.
    }
why-lacks = Impossible de produire pour l’instant : il faut { $track_id ->
        [staff] { $needed } employés, et vous en avez { $held }.
        [materials] { $needed } { $needed ->
            [one] matière
           *[other] matières
        }, et vous en avez { $held }.
       *[waste] de la place pour { $needed } { $needed ->
            [one] déchet
           *[other] déchets
        }, et il en reste pour { $held }.
    }
why-pollutes = Produire porterait les déchets à { $waste }, dans le { $zone }, où une alerte coûte { $fine } M et de la croissance. { $alert ->
        [100] On en attend une.
       *[other] Le risque à la prochaine donne est d’environ { $alert } %.
    }
why-unaffordable = Une Innovation coûte { $cost } M, et les salaires { $wages } M. Avec { $cash } M, il faudrait emprunter.
why-staff-needed = Vous avez tout juste le personnel qu’exige une production, soit { $needs } : moins l’empêcherait, et plus ne ferait que coûter.

## Enchères

why-stocks = Votre silo contient { $held } { $held ->
        [one] matière
       *[other] matières
    }. Avec { $count } de plus, vous avez de quoi faire { $productions ->
        [0] une partie d’une production, qui rapporte
        [one] 1 production, qui rapporte
       *[other] { $productions } productions, qui rapportent chacune
    } { $income } M.
why-drives-price = On surenchérira sans doute, mais une offre de { $price } M fait payer plus cher celui qui y tient.
why-takes-bid = En passant, vous encaissez l’offre de { $bid } M. Surenchérir vous coûterait au contraire { $price } M.
why-would-borrow = Avec { $cash } M en caisse et { $wages } M de salaires à payer, offrir { $price } M vous ferait emprunter.
why-too-dear = Vous avez { $held } { $held ->
        [one] matière
       *[other] matières
    }, et une production en utilise { $uses }. Pour l’instant, mieux vaut garder { $price } M que d’en acheter.
why-lot-worth = Comparé aux autres lots, il vaut jusqu’à { $most } M, sur vos { $cash } M.
why-lot-too-dear = Avec { $cash } M en caisse et { $wages } M de salaires à payer, un autre lot vaut mieux que celui-ci à { $price } M.

## Alertes et votes

why-escapes = Corrompre coûte { $cost } M, au lieu d’une amende de { $fine } M{ $steps ->
        [0] .
       *[other] {" "}et de { $steps } de croissance.
    }
why-rule-stake = { $repeal ->
        [yes] Abroger la
       *[no] La
    } règle « { $rule } » ({ $rule_gist }) { $gains ->
        [yes] profiterait plus à votre usine qu’aux autres.
       *[no] ne profiterait pas plus à votre usine qu’aux autres.
    }{ $rule_id ->
        [auctions] {""}
       *[other] {" "}La vôtre rejette { $makes } { $makes ->
            [one] déchet
           *[other] déchets
        } par production.
    }
why-tips-vote = Le vote s’annonce assez serré pour qu’une voix le décide, et Corruption en achète une pour { $cost } M.
