event-opened = Chacun démarre avec 20 $, un débutant, un candidat et un rendez-vous. { $seat } a fait le meilleur jet et commence.
event-dealt = Vous recevez { $cards_count } cartes Batch.
event-round-began = { $last ->
        [yes] 🗓️ __Manche { $round }__, la dernière.
       *[no] 🗓️ __Manche { $round }__
    }
event-counted = 💼 { $seat } : compta { $signed }, solde { $balance }.
event-resigned = 🚪 L’intercontrat est complet chez { $seat } : { $grade_a } démissionne{ $to_id ->
        [none] {""}
       *[other] {" "}et postule chez { $to }
    }.
    .warning = Votre intercontrat est complet : { $grade_a } va démissionner aussitôt.
event-gave-up = 🚪 Las d’attendre, { $grade_a } quitte { $seat }{ $to_id ->
        [none] {""}
       *[other] {" "}et postule chez { $to }
    }.
event-graduated = 🎓 { $seat } compte un nouveau diplômé : { $grade_a }.
event-drew = {""}
event-saw-card = Vous piochez « { $card } ».
    .inline = yes
event-drew-tp = ⚡ { $seat } pioche « { $card } ». _{ $card_line }_
event-played = 🃏 { $seat } joue « { $card } ».
    .short = Joue « { $card } »
event-struck = {""}
event-fizzled = Sans effet.
    .inline = yes
    .effect = sans effet
    .warning = Cette carte serait sans effet ici, et vous la perdriez.
event-bug-laid = 🐞 Chez { $site_id ->
        [none] { $office }
       *[other] { $site }
    } : { $effects }.
    .inline = yes
event-bug-lifted = « { $card } » ne s’applique plus.
    .inline = yes
event-places-changed = { $sites } { $change_sign ->
        [plus] ouvre
       *[other] ferme
    }{ $count ->
        [one] {""}
       *[other] nt
    } { $change_size ->
        [one] une place
       *[other] { $change_size } places
    }.
    .inline = yes
event-site-opened = Un nouveau site ouvre : { $site }.
    .inline = yes
event-outsider-came = Un externe prend le rang { $rank } chez { $site }.
    .inline = yes
event-outsider-left = Un externe quitte { $site }.
    .inline = yes
event-sent-back = { $seat } récupère { $grade_a } en intercontrat.
    .inline = yes
event-reservation-lost = C’était la place obtenue par { $seat }.
    .inline = yes
    .warning = Cela ferme la place que vous venez d’obtenir chez { $site }.
event-applied = { $who } { $count ->
        [one] postule
       *[other] postulent
    }{ $firms ->
        [one] {""}
       *[other] {" "}dans chaque SSII
    }.
    .inline = yes
text-people = { $count ->
        [one] { $grade_a }
       *[other] { $count } { $grade_many }
    }
event-cash-changed = { $signed } pour { $seats }.
    .inline = yes
event-actions-gained = Actions restantes : { $actions }.
    .inline = yes
event-boosted = +{ $boost } % au prochain jet.
    .inline = yes
event-drifted = Les intercontrats font un pas vers la sortie.
    .inline = yes
event-rested = L’intercontrat repart de zéro.
    .inline = yes
event-crammed = La formation avance d’une case.
    .inline = yes
event-poached = { $rival } perd { $grade_a }, qui postule chez { $seat }.
    .inline = yes
event-cancelled = { $seat } perd son rendez-vous chez { $site }.
    .inline = yes
event-visited = { $seat } visite { $site }.
    .short = Visite { $site }
event-pitched = 🎲 { $seat } propose { $grade_a } à { $site } ({ $chance } %).
    .rolled = { $result_id ->
        [reserved] ✅ { $seat } obtient une place
       *[other] ❌ { $seat } n’obtient pas de place
    } chez { $site } { $dice }.
    .effect = { $chance } %{ $staffed ->
        [no] , personne à envoyer
       *[yes] {""}
    }
    .short = { $site }
    .warning = Vous n’avez aucun { $grade } à envoyer. Si vous obtenez la place ({ $chance } %), il faudra en embaucher, en acheter ou en emprunter un avant la fin de vos actions, sous peine de pénalité. Si votre partenaire a déjà joué dans cette manche, un contrat ne livre qu’à la suivante.
event-interviewed = 🎲 { $seat } reçoit { $grade_a } en entretien ({ $chance } %).
    .rolled = { $result_id ->
        [hired] ✅ { $seat } embauche { $grade_a }
        [hesitates] ❌ { $seat } reçoit { $grade_a }, qui hésite
       *[other] ❌ { $seat } ne convainc pas { $grade_a }
    }{ $to_id ->
        [none] {""}
       *[other] , qui postule chez { $to }
    } { $dice }.
    .effect = { $chance } %{ $grade_id ->
        [novice] , à former
       *[other] {""}
    }
    .short = Entretien
    .warning = Votre intercontrat est complet : si vous l’embauchez ({ $chance } %), ce candidat démissionnera aussitôt.
text-roll = (jet{"\u00A0"}{ $roll }{ $result_id ->
        [reserved] {"\u00A0≤\u00A0"}
        [hired] {"\u00A0≤\u00A0"}
       *[other] {"\u00A0>\u00A0"}
    }{ $chance })
event-rolled = Jet de { $roll } : { $result }.
    .inline = yes
result-reserved = la place est obtenue
    .short = place obtenue
result-refused = c’est non
    .short = c’est non
result-hired = embauché
    .short = embauché
result-hesitates = le candidat hésite
    .short = le candidat hésite
result-leaves = le candidat s’en va
    .short = le candidat s’en va
result-survives = la SSII tient bon
    .short = tient bon
result-fails = la banque dit non
    .short = échec
event-promoted = Promotion au rang { $rank }.
    .inline = yes
    .effect = rang { $rank }, plus à l’abri
event-demoted = Pénalité : { $seat } recule au rang { $rank } chez { $site }.
    .inline = yes
event-enrolled = { $seat } envoie { $grade_a } en formation{ $new_trainer ->
        [yes] , avec un expérimenté pour formateur
       *[no] {""}
    }.
    .short = Forme { $grade_a }
    .effect = { $new_trainer ->
        [yes] mobilise un formateur
       *[no] {""}
    }
event-withdrew = { $seat } retire { $grade_a } de chez { $site }.
    .short = Retrait : { $site }
event-wrapped = {""}
    .short = Finit ses actions
event-filled = 🏢 { $seat } envoie { $posts }.
    .post = { $grade_a } chez { $site }
    .short = Arrivée chez { $site }
event-unfilled = { $seat } n’a personne à envoyer chez { $site } : la place redevient libre.
    .warning = Vous n’avez aucun { $grade } pour la place obtenue chez { $site }. Vous allez la perdre et y subir une pénalité.
event-missed = { $seat } manque son RDV chez { $sites }.
    .warning = Vous n’avez pas honoré votre rendez-vous chez { $site }. C’est une pénalité : si vous y avez un prestataire, il peut reculer d’un rang.
event-deserted = { $site } apprécie peu ce retrait hors visite.
    .inline = yes
    .warning = Un retrait hors visite vaut une pénalité chez { $site }. Pour l’éviter, retirez d’abord, puis visitez.
event-in-debt = { $seat } finit ses actions à découvert.
    .warning = Vous avez { $debt } de découvert. À la fin de ce tour, un jet de dés décidera de la faillite : vous avez { $chance } % de chances d’y échapper.
event-booked = 📅 { $seat } prend RDV chez { $site }.
    .short = RDV chez { $site }
    .inline = yes
event-discarded = { $seat } défausse une carte.
    .short = Défausse une carte
event-audited = 🎲 { $seat } a { $debt } de découvert et affronte son banquier ({ $chance } %).
event-bankrupt = 💥 { $seat } met la clef sous la porte.
    .short = Fait faillite
event-restarted = { $seat } monte une nouvelle SSII.
    .short = Monte une nouvelle SSII
event-sat-out = { $seat } passe ce tour.
    .short = Passe son tour
event-fortune-reached = 💰 { $seat } atteint { $fortune } $ : cette manche est la dernière.
event-offered = ✉️ { $counter ->
        [yes] Contre-offre
       *[no] Offre
    } { $number } { DE($seat) } : { $spelt }
    .short = Fait l’offre { $number }
event-card-shown = 🔒 Il s’agit de « { $card } ». { $rule }
event-declined = { $seat } refuse l’offre { $number }.
    .short = Refuse l’offre { $number }
event-retracted = { $seat } annule l’offre { $number }.
    .short = Annule l’offre { $number }
event-lapsed = L’offre { $number } expire.
event-agreed = 🤝 { $seat } signe le contrat { $number } : { $object }. { $dates }.
    .short = Signe le contrat { $number }
event-paid = Contrat { $number } : { $payer } verse { $amount } à { $payee }.
event-delivered = Le contrat { $number } prend effet : { $object }.
event-came-home = { $seat } récupère { $grade_a }.
    .inline = yes
event-fulfilled = Le contrat { $number } est soldé.
    .inline = yes
event-broken = 💔 { $seat } rompt le contrat { $number }{ $breach } et verse { $penalty } à { $partner }.
    .short = Rompt le contrat { $number }
    .warning = Vous allez rompre le contrat { $number }{ $breach } et verser { $penalty } à { $partner }.
breach-choice = {""}
breach-cash = {" "}faute de trésorerie
breach-delivery = {" "}faute de pouvoir livrer
breach-neglect = {" "}faute d’occuper le prestataire emprunté
event-voided = Le contrat { $number } s’éteint sans pénalité.
    .inline = yes
