refusal-not-an-export = Ce fichier n’est pas un export de Tablée, ou il est abîmé ({ $detail }).
refusal-unknown-format = Cet export est au format { $found } ; cette version lit le format { $known }.
refusal-other-rules = Cette partie a suivi la version { $found } des règles, plus récente que la { $known } jouée ici.
refusal-rules-differ = { $number ->
        [0] Les règles actuelles installent cette partie autrement : elle ne peut pas être rejouée.
       *[other] Le coup { $number } est le premier qui diffère avec les règles actuelles : la partie est rejouée jusqu’au précédent.
    }
refusal-wrong-seed = L’export est abîmé : sa graine ne correspond pas à l’empreinte affichée au départ.
refusal-wrong-result = L’export est abîmé : ses coups ne mènent pas au résultat qu’il indique.
refusal-bad-move = L’export est abîmé : le coup { $number } est injouable.
replay-checked = { $game }, après le coup { $at } sur { $moves }. Le résultat et l’empreinte de la graine sont corrects.
replay-position = { $game }, après le coup { $at } sur { $moves }.
replay-older-rules = Cette partie a suivi la version { $found } des règles, et est rejouée avec la { $known }. L’empreinte de la graine est correcte.
replay-result-differs = Tous les coups sont jouables, mais les règles actuelles donnent un autre résultat.
replay-effects-unknown = Cet export n’indique pas l’effet de chaque coup : un coup resté permis a pu avoir un autre effet.
replay-recorded = Le résultat enregistré : { $places }.
replay-too-far = Il n’y a pas de position après le coup { $at } : la partie compte { $moves } coups.
