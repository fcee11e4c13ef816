## Consignes

order-bid-up-to = miser jusqu’à un plafond
    .open = Miser sur { $company } jusqu’à
    .label = Jusqu’à { $most }
    .none = Ne pas monter plus haut
    .standing = Monter de 1 en 1 sur { $company } jusqu’à { $most }, puis quitter l’enchère.
order-keep-passing = passer tant que rien ne bouge
    .standing = Passer en phase 1 de la manche { $turn }, tant qu’il n’y a ni enchère, ni achat, ni vente.
order-no-deals = pas d’affaires dans cette manche, sauf proposition
    .label = Pas d’affaires dans cette manche, sauf proposition
    .standing = Terminer vos affaires de la manche { $turn }, sauf si l’on vous en propose une.
order-close-nothing = ne rien fermer qui rapporte
    .standing = À chaque manche, ne rien fermer qui rapporte ; vous consulter pour le reste et pour la prime de JS.
order-pay-ahead = dividende
    .open = Dividende { of-corp }
    .label = Verser { $amount }
    .strict = Verser { $amount } seulement pour un cours de { $price }
    .standing = Manche { $turn } : { $corp } verse { $amount } par action ({ $mine } pour vous), { $strict ->
        [yes] seulement si son cours est ensuite de { $price }
       *[no] pour un cours prévu de { $price }
    }.
order-issue-ahead = émission
    .open = Émission { of-corp }
    .yes = Émettre une action
    .label = { $issues ->
        [no] { $corp } n’émet pas
       *[yes] { $only_at ->
            [0] Émettre quel que soit le cours
           *[other] Émettre seulement à { $only_at }
        }
    }
    .standing = Manche { $turn } : { $corp } { $issues ->
        [no] n’émet pas
       *[yes] émet une action { $only_at ->
            [0] quel que soit le cours (prévu : { $prices })
           *[other] seulement à { $only_at }
        }
    }.
order-float-ahead = entrée en bourse
    .open = Entrée en bourse { of-company }
    .yes = Fonder une corporation
    .label = { $corp_id ->
        [none] Garder { $company }
       *[other] Fonder { $corp } à { $price }
    }
    .standing = Manche { $turn } : { $corp_id ->
        [none] garder { $company }
       *[other] fonder { $corp } avec { $company } à { $price }, en payant { $paid } pour { $shares ->
            [one] 1 action
           *[other] { $shares } actions
        }
    }.

field-most = plafond
    .about = Votre mise maximale. La consigne monte de 1 en 1, et quitte l’enchère au-delà
field-strict = si le résultat change
    .about = Le cours peut changer si d’autres corporations bougent avant. Verser quand même, ou vous consulter ?
field-issues = émission
    .about = Vendre une nouvelle action à la banque dans cette manche ? Son cours dépend du dividende
field-only-at = cours
    .about = Émettre quel que soit le cours, ou vous consulter s’il n’est pas celui prévu ?
field-floats = entrée en bourse
    .about = Gardez la société pour cette manche, ou choisissez la corporation à fonder avec elle
floats-False = garder
floats-True = fonder

effect-issue-ahead = prévu : { $prices }
effect-after-dividend = après un dividende de { $amounts }
effect-taken = si { $corp } bouge

reason-auction-over = L’enchère est terminée.
reason-out-of-auction = Vous n’êtes plus dans l’enchère.
reason-someone-acted = Il y a eu une enchère, un achat ou une vente.
reason-phase-over = Cette phase est terminée.
reason-offered = { $author } vous propose une affaire sur { $company }.
reason-dealing-again = Vous avez repris vos affaires.
reason-settled = C’est maintenant réglé.
reason-corporation-gone = { $corp } a fait faillite.
reason-company-gone = { $company } n’est plus à vous.
reason-never-asked = Il ne restait pour { $company } aucune corporation, ou aucun cours libre dans vos moyens.
reason-ruinous = { $corp } ferait maintenant faillite.
reason-other-result = Le cours serait de { $price }, et non de { $shown }.
