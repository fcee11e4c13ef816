## Une simulation

button-what-if = Et si…
    .position = Et si, à partir d’ici…
what-if = ### 💭 Et si…
    .about = -# Une copie privée, pas la vraie partie. Essayez des coups pour n’importe qui : personne ne les voit.
    .position = -# Une copie privée de la position après le coup { $move }. Essayez des coups pour n’importe qui.
    .moved-on = ⚠️ **La vraie partie a avancé** depuis le début de cette simulation. Recommencez pour la rattraper.
    .over = ⚠️ **La vraie partie est terminée.**
    .invented = { $line } *(inventé)*
    .invented-sum = 🔮 Ce { QUE($name) } garde caché n’est pas montré. Dans cette copie, c’est au départ autant que vous.
    .invented-hand = 🔮 **Inventé :** ce { QUE($name) } détient ou a choisi en secret ici n’est pas la réalité.
    .partly-invented = -# 🔮 Tout ce qui est pioché ou tiré aux dés dans cette copie est inventé : la vraie partie sera différente.
    .differences = **Par rapport à la vraie position**
    .differences-then = **Par rapport à la vraie position au début de la simulation**
    .own-move = ▶ **{ $what }**
    .other-move = ▶ Pour { $name } : **{ $what }**
    .waiting = Cette copie attend { $names }. Faites passer les autres, ou jouez à leur place.
    .ended = 🏁 La partie s’arrêterait ici. En tête : { $names }.
    .no-hints = -# Sans les conseils, les autres ne font que passer ou jouer un coup anodin, sauf si vous jouez à leur place.
    .to-play = -# Essayez votre coup ici. Vous pourrez ensuite le jouer pour de vrai.
    .to-plan = -# Arrivez ici à votre tour et jouez. Vous pourrez ensuite laisser ce coup pour votre vrai tour.
what-if-picture = Et si…
    .real = pas la vraie partie
    .invented = en partie inventé
    .hand = main inventée
what-if-seat = Vous jouez pour { $name }
    .own = Vous jouez pour vous ({ $name })
    .awaited = A une décision à prendre
button-others-pass = Les autres passent
    .answer = Les autres répondent
button-step-back = Revenir d’un pas
button-start-again = Recommencer
button-real-game = Retour à la vraie partie
    .replay = Retour au coup par coup
    .rehearsal = Retour à Et si…
refusal-rehearsal-full = Une simulation compte au plus { $most } coups. Revenez d’un pas, ou recommencez.
refusal-no-rehearsal = Cette simulation n’est plus conservée. Touchez « Et si… » pour en ouvrir une autre.
refusal-rehearsal-changed = Ce bouton date d’un moment antérieur de votre simulation : il n’a rien fait.
refusal-nothing-rehearsed = Jouez d’abord un coup pour vous dans la simulation.

## Le jouer

button-for-real = Jouer pour de vrai…
    .sure = { $count ->
        [one] Jouer ce coup pour de vrai
       *[other] Jouer ces { $count } coups pour de vrai
    }
for-real = ### Jouer ceci dans la vraie partie ?
    .rest = -# La suite de votre simulation n’est pas jouée : elle vient après une révélation ou la décision de quelqu’un d’autre.
    .played = ✅ { $count ->
        [one] Votre coup a été joué
       *[other] Vos { $count } coups ont été joués
    } dans la vraie partie.
    .refused = ⚠️ **Rien n’a été joué.** { $reason }

## Le laisser

button-plan = Jouer quand ce sera mon tour…
    .any = Laisser ce plan
    .strict = Laisser, sauf si un rival agit
    .cancel = Annuler mon plan
plan = ### Laisser ceci comme plan ?
    .rule = Chaque coup n’est joué que s’il reste permis et fait exactement ceci. Sinon, on vous appelle comme d’habitude.
    .secret = -# Un plan est secret et ses coups ressemblent aux autres, mais une réponse immédiate peut le trahir.
    .replaces = -# Il remplace votre plan actuel.
    .left = ✅ Votre plan est en place.
    .standing = 📌 **Votre plan :** { $moves }
    .stopped = 🛑 **Votre plan s’est arrêté.** { $reason }
plan-scope = -# Pour { $count ->
        [one] votre prochain coup
       *[other] vos { $count } prochains coups
    }. Il s’arrête à une annulation, { $reveals ->
        [later] à un jet de dés ou une révélation une fois commencé,
       *[any] à un jet de dés ou une révélation,
    } { $strict ->
        [yes] dès qu’un rival fait autre chose que passer, ou
       *[no] ou
    } si un coup devait avoir un autre effet.
obstacle-illegal = « { $move } » n’est pas jouable maintenant : { $refusal }
obstacle-other-effect = « { $move } » aurait maintenant un autre effet : { $now }
    .none = « { $move } » n’aurait plus l’effet que vous avez vu.
obstacle-other-question = « { $move } » répondait à une autre question que celle qui est posée maintenant.
obstacle-rival = { $name } a fait autre chose que passer, avant « { $move } ».
obstacle-reveal = Un jet de dés ou une révélation a eu lieu avant « { $move } ».
obstacle-undo = Une annulation a eu lieu avant « { $move } ».
obstacle-moved = Un autre coup a été joué à votre place au lieu de « { $move } ».
refusal-your-turn-now = C’est maintenant votre tour, il n’y a plus rien à attendre : jouez-le pour de vrai.
what-if-privacy = - Simulations « Et si… », chacune pendant 30 jours : **{ $count }**
