command-season = saison
    .about = Des championnats qui se déroulent tout seuls
command-season-new = nouvelle
    .about = Ouvrir les inscriptions à une saison (modération)
command-season-standings = classement
    .about = Voir le classement d’une saison
command-season-extend = prolonger
    .about = Décaler les dates d’une saison, d’une semaine par défaut (modération)
command-season-cancel = annuler
    .about = Arrêter une saison et toutes ses parties (modération)
command-season-remove = exclure
    .about = Exclure quelqu’un d’une saison (modération)
command-season-void = invalider
    .about = Faire que la partie de ce fil ne compte pour personne (modération)
parameter-season = saison
    .about = Quelle saison, s’il y en a plusieurs
parameter-sign_up_ends = fin-des-inscriptions
    .about = Par exemple « vendredi », « 15 mars » ou « 3 jours » (une semaine par défaut)
parameter-last_day = dernier-jour
    .about = Par exemple « 30 juin » ou « 8 semaines » (par défaut, le temps qu’il faut au jeu)
parameter-tables = tables
    .about = Des tables de trois ou de quatre (quatre par défaut)
parameter-member = membre
    .about = Qui exclure
season-tables-3 = Tables de trois
season-tables-4 = Tables de quatre
season-examples =
    .sign-up = 3 jours, 1 semaine, 2 semaines, vendredi
    .last-day = 2 semaines, 4 semaines, 8 semaines, 3 mois
# Des listes de graphies.
typed-date =
    .filler = le la de prochain prochaine jusqu’au
    .in = dans
    .at = à
    .now = maintenant
    .one = un une
    .today = aujourd’hui aujourdhui
    .tomorrow = demain
    .minutes = min minute minutes
    .hours = h heure heures
    .days = j jour jours
    .weeks = sem semaine semaines
    .months = mois

season-name = Saison 1
season-division = Division { $number }
stage-sign-up = ouverte aux inscriptions
stage-running = en cours
stage-finished = terminée
stage-cancelled = annulée
stage-too-few = annulée faute de joueurs
season-game = **{ $game }** · tables de { $size } · { $pace }
season-more = { $count } de plus
season-last-day = Dernier jour : { $at }.
season-status =
    .sign-up = Fin des inscriptions : { $at }. { $count ->
        [0] Personne ne s’est encore inscrit.
       *[other] Inscriptions : **{ $count }**.
    }
    .running = Parties terminées : **{ $over }** sur { $games }. Dernier jour : { $at }.
    .finished = { $count ->
        [0] La saison est terminée. Personne n’a marqué en première division : le titre n’est pas attribué.
        [one] 👑 { $who } remporte le titre.
       *[other] 👑 { $who } se partagent le titre.
    }
    .cancelled = Cette saison a été annulée.
    .too-few = Cette saison n’a pas eu lieu : il faut au moins { $least } joueurs.
season-rules =
    - Vous jouez **{ $size } parties à la fois** dans une division d’environ sept, une fois à chaque rang de l’ordre de départ, sans conseils.
    - Les places rapportent { $points } points, que les ex æquo se partagent. Le départage est votre score rapporté à celui du vainqueur, en moyenne.
    - Une partie ne rapporte rien si vous l’abandonnez, ou si un robot ou un remplaçant tient votre place à la fin.
    - Le dernier jour, une partie en cours est classée en l’état. Pauses et vacances repoussent son dernier jour.
    - Le titre se joue en division 1. D’une division à l’autre, { $movers } joueurs montent et { $movers } descendent.
season-button =
    .join = S’inscrire
    .leave = Se désinscrire
    .standings = Classement
    .card = À propos de la saison
    .csv = Télécharger en CSV
    .next = Saison suivante
season-done = C’est fait, et annoncé.
    .join = ✅ **Votre inscription est prise.** Une mention vous préviendra au début de vos parties.
    .leave = **Vous ne participez pas à cette saison.**
season-opened = ✅ Les inscriptions { A($season) } sont ouvertes dans { $channel }. Elles ferment le { $closes }, et le dernier jour est le { $at }. Le reste se fait tout seul.
    .options = Vous pouvez changer ici les options du jeu, jusqu’à la fin des inscriptions.
season-fit = -# À ce rythme, une partie prend environ { $usual }, et la saison lui laisse { $given }.
    .short = ⚠️ **Les parties risquent de ne pas finir.** À ce rythme, il faut environ { $usual }, et la saison ne laisse que { $given }. Celles qui durent encore le dernier jour sont classées en l’état. `/saison prolonger` leur donne plus de temps.
season-ask =
    .cancel = Annuler { $season } ? Toutes ses parties s’arrêtent, et le titre n’est pas attribué. C’est définitif.
    .remove = Exclure { $who } { DE($season) } ? Un robot prend ses places, et cette personne ne peut plus gagner la saison ni s’y réinscrire. C’est définitif.
    .void = Invalider cette partie { DE($season) } ? Elle s’arrête, et ne rapporte de points à personne. Si elle n’est pas redistribuée, ses joueurs ont une partie de moins que leurs rivaux.
season-sure =
    .cancel = Annuler la saison
    .remove = Exclure
    .void = Invalider
    .replay = Invalider et redistribuer
season-news =
    .started = 🏁 { $season } commence, avec { $players } joueurs en { $divisions ->
        [one] une division
       *[other] { $divisions } divisions
    }. Chaque partie a son fil ici, et prévient ses joueurs. Dernier jour : { $at }.
    .too-few = { $count ->
        [0] { $season } n’aura pas lieu : il faut au moins { $least } joueurs, et il n’y en a aucun.
       *[other] { $who }, { $season } n’aura pas lieu : il faut au moins { $least } joueurs, et il n’y en a que { $count }.
    } La modération peut rouvrir les inscriptions avec **Saison suivante**.
    .extended = 📅 La modération a prolongé { $season }. Nouveau dernier jour : { $at }.
    .rescheduled = 📅 La modération a changé les dates { DE($season) }. Fin des inscriptions : { $closes }. Dernier jour : { $at }.
    .cancelled = La modération a annulé { $season }. Ses parties s’arrêtent.
    .removed = { $who } quitte { $season }, sur décision de la modération.
    .voided = La modération a invalidé la partie de { $place }, qui ne compte plus pour { $season }.{ $replay ->
        [yes] {" "}Elle est redistribuée dans un nouveau fil.
       *[no] {""}
    }
    .finished = { $count ->
        [0] Fin { DE($season) }. Personne n’a marqué en première division : le titre n’est pas attribué.
        [one] { $who } remporte { $season } ! 👑
       *[other] { $who } se partagent le titre { DE($season) } ! 👑
    }
season-table = -# 🏆 { $season }, division { $division }. Dernier jour : { $at }
    .near = 🏆 { $season }, division { $division }. **Si elle n’est pas finie, cette partie sera classée en l’état** le { $at }.
season-ranked = ### La partie est classée en l’état.
season-points = 🏆 Points pour { $season } : { $points }
stats-champion = 👑 A remporté { $season } ({ $game })
notice-last-day-near = ⏰ Il reste une semaine pour finir cette partie.
notice-ranked-as-it-stands = Le dernier jour est arrivé.
notice-voided = La modération a invalidé cette partie.
notice-season-cancelled = La modération a annulé la saison.
notice-removed-from-season = La modération a exclu { $name } de la saison, et un robot prend sa place.

refusal-no-season = Il n’y a pas de telle saison ici. La modération peut en ouvrir une avec `/saison nouvelle`.
refusal-which-season = Plusieurs saisons sont en cours. Choisissez-en une avec l’option `saison`.
refusal-wrong-stage = Ce n’est pas possible pour l’instant : cette saison est { $stage }.
refusal-moderators-only = C’est réservé à la modération : il faut Gérer les fils dans le salon de la saison, Gérer le serveur, ou le rôle de modération.
refusal-not-for-seasons = Une saison demande une pendule et des tables de trois ou quatre, et n’accepte aucun fichier importé.
refusal-season-needs-threads = Une saison a besoin d’un salon textuel où je puisse ouvrir des fils. Lancez la commande dans un tel salon, ou choisissez-en un avec `/serveur accueil`.
refusal-too-many-seasons = Un serveur peut mener { $most } saisons à la fois. Attendez la fin de l’une d’elles, ou utilisez `/saison annuler`.
refusal-bad-sign-up-end = La fin des inscriptions doit être à venir, dans { $days } jours au plus.
refusal-bad-last-day = Le dernier jour doit suivre la fin des inscriptions, d’une heure au moins et de { $days } jours au plus.
refusal-not-later = Cette date doit venir après le { $than }.
refusal-already-followed = La saison suivante a déjà été ouverte : { $name }.
refusal-not-in-season = Cette personne ne participe pas à cette saison.
refusal-removed-from-season = La modération vous a retiré de cette saison.
refusal-season-full = Cette saison est complète, avec { $most } joueurs.
refusal-not-season-game = Il n’y a pas de partie de saison ici. Lancez la commande dans le fil de la partie.
refusal-already-void = Cette partie est déjà invalidée.
refusal-same-division = Un remplaçant ne doit pas appartenir à la division de cette partie.
refusal-played-to-the-end = Une partie de saison va jusqu’à sa fin, ou jusqu’à son dernier jour. On peut la quitter avec `/partie abandonner`, et la modération peut l’arrêter avec `/saison invalider`.
refusal-not-a-date = Je ne reconnais pas de date dans « { $typed } ». Essayez « vendredi », « 15 mars », « 15 mars 20h » ou « 2 semaines ».
refusal-which-date = « { $typed } » peut désigner deux dates. Écrivez le mois en toutes lettres, comme dans « 3 avril ».
refusal-which-hour = « { $typed } » peut être une durée ou une heure. Écrivez « dans { $typed } » ou « à { $typed } ».
