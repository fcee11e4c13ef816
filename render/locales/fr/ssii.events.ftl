event-opened = Chacun démarre avec 20 $, un débutant, un candidat et un rendez-vous. { $seat } a fait le meilleur jet et commence.
event-dealt = Vous recevez { $cards_count } cartes Batch.
event-round-began = { $last ->
        [yes] **Tour { $round }, le dernier.**
       *[no] **Tour { $round }.**
    }
event-counted = 💼 { $seat } fait sa compta : { $signed }, solde { $balance }.
event-resigned = 🚪 Plus de place en intercontrat chez { $seat } : { $grade_a } démissionne{ $to_id ->
        [none] {""}
       *[other] {" "}et postule chez { $to }
    }.
    .warning = Votre intercontrat est complet : { $grade_a } va démissionner aussitôt.
event-gave-up = 🚪 Las d’attendre, { $grade_a } quitte { $seat }{ $to_id ->
        [none] {""}
       *[other] {" "}et postule chez { $to }
    }.
event-graduated = 🎓 { $seat } compte un nouveau diplômé : { $grade_a }.
event-drew = { $seat } pioche une carte Batch.
    .inline = yes
event-saw-card = C’est « { $card } ».
    .inline = yes
event-drew-tp = ⚡ { $seat } pioche « { $card } ». _{ $card_line }_
event-played = 🃏 { $seat } joue « { $card } ». _{ $card_line }_
    .short = Joue « { $card } »
event-struck = {""}
event-fizzled = La carte est sans effet.
    .inline = yes
    .effect = sans effet
    .warning = Cette carte serait sans effet ici, et vous la perdriez.
event-bug-laid = 🐞 { $site_id ->
        [none] Siège de { $office }
       *[other] { $site }
    }, désormais : { $effects }.
    .inline = yes
event-bug-lifted = « { $card } » ne s’applique plus.
    .inline = yes
event-places-changed = { $site } { $change_sign ->
        [plus] ouvre
       *[other] ferme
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
event-applied = { $seat } reçoit { $number ->
        [one] un CV
       *[other] { $number } CV
    } ({ $grade }).
    .inline = yes
event-cash-changed = { $seat } : { $signed }.
    .inline = yes
event-actions-gained = Actions restantes : { $actions }.
    .inline = yes
event-boosted = +{ $boost } % au prochain placement ou entretien de ce tour.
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
event-visited = { $seat } passe chez { $site }.
    .short = Passe chez { $site }
event-pitched = 🎲 { $seat } propose { $grade_a } à { $site } ({ $chance } %).
    .effect = { $chance } %{ $staffed ->
        [no] , aucun dispo
       *[yes] {""}
    }
    .short = { $site }
    .warning = Vous n’avez aucun { $grade } à envoyer. Si vous obtenez la place ({ $chance } %), il faudra en embaucher, en acheter ou en emprunter un avant la fin de vos actions, sous peine de pénalité. Un contrat ne livre qu’en date de valeur : au tour suivant, si votre partenaire a déjà joué.
event-interviewed = 🎲 { $seat } reçoit { $grade_a } en entretien ({ $chance } %).
    .effect = { $chance } %
    .short = Entretien
    .warning = Votre intercontrat est complet : si vous l’embauchez ({ $chance } %), ce candidat démissionnera aussitôt.
event-rolled = Jet de { $roll } : { $result }{ $to_id ->
        [none] {""}
       *[other] {" "}chez { $to }
    }.
    .inline = yes
result-reserved = la place est obtenue
    .short = place obtenue
result-refused = c’est non
    .short = c’est non
result-hired = embauché
    .short = embauché
result-hesitates = le candidat demande à réfléchir
    .short = il réfléchit
result-leaves = le candidat s’en va
    .short = le candidat s’en va
result-survives = la SSII tient bon
    .short = tient bon
result-fails = la banque dit non
    .short = échec
event-promoted = Promotion au rang { $rank }.
    .inline = yes
    .effect = passe au rang { $rank }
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
event-wrapped = { $seat } boucle sa journée.
    .short = Boucle sa journée
event-filled = { $site } accueille { $grade_a } au rang { $rank }.
    .inline = yes
    .short = Arrive chez { $site }
event-unfilled = Personne n’arrive chez { $site } : la place redevient libre.
    .inline = yes
    .warning = Vous n’avez aucun { $grade } pour la place obtenue chez { $site }. Vous allez la perdre et y subir une pénalité.
event-missed = Le rendez-vous chez { $site } est manqué.
    .inline = yes
    .warning = Vous n’avez pas honoré votre rendez-vous chez { $site }. C’est une pénalité : si vous y avez un prestataire, il peut reculer d’un rang.
event-deserted = { $site } apprécie peu ce retrait hors visite.
    .inline = yes
    .warning = Un retrait hors visite vaut une pénalité chez { $site }. Pour l’éviter, retirez d’abord, puis visitez.
event-in-debt = {""}
    .warning = Vous avez { $debt } de découvert. À la fin de ce tour, un jet de dés décidera de la faillite : vous avez { $chance } % de chances d’y échapper.
event-booked = 📅 { $seat } prend rendez-vous chez { $site }.
    .short = RDV chez { $site }
event-discarded = { $seat } défausse une carte.
    .short = Défausse une carte
event-audited = 🎲 { $seat } a { $debt } de découvert et affronte son banquier ({ $chance } %).
event-bankrupt = 💥 { $seat } met la clef sous la porte.
    .short = Fait faillite
event-restarted = { $seat } monte une nouvelle SSII.
    .short = Monte une nouvelle SSII
event-sat-out = { $seat } passe ce tour.
    .short = Passe son tour
event-fortune-reached = 💰 { $seat } atteint { $fortune } $ : ce tour est le dernier.
event-offered = ✉️ { $counter ->
        [yes] Contre-offre
       *[no] Offre
    } { $number }, de { $seat } : { $spelt }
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
