command-find = trouver
    .about = Trouver des partenaires : le bot forme la table et lance la partie
find-title = ### Trouver une partie
    .about = Choisissez un ou plusieurs jeux. Je vous place avec d’autres amateurs, j’ouvre un fil et je vous préviens au départ.
    .games = Les jeux qui vous tentent…
find-waiting = { $count } en attente
find-button = {""}
    .start = Chercher
    .update = Chercher plutôt ceci
    .stop = Arrêter de chercher
    .avoid = Éviter quelqu’un…
    .yes = Continuer à chercher
    .smaller = À deux, ça me va
    .computers = Jouer avec des robots
find-state = {""}
    .waiting = 🔎 **Recherche en cours** : { $games }. Je vous préviens au départ.
    .seated = { $channel ->
        [none] ✅ **Vous avez une table.** Son fil s’ouvre, et je vous y préviens.
       *[other] ✅ **Vous avez une place** dans { $channel }. Si cette partie ne démarre pas, la recherche reprend.
    }
    .holiday = 💤 Votre recherche ({ $games }) dort jusqu’à la fin de vos vacances.
    .unconfirmed = 💤 Votre recherche ({ $games }) dort tant que vous ne l’avez pas confirmée.
    .busy = 💤 Votre recherche ({ $games }) attend que vous { $most ->
        [one] n’ayez plus de partie en cours
       *[other] ayez moins de { $most } parties en cours
    }.
find-others = { $count ->
        [0] Personne d’autre n’attend pour l’instant.
        [one] 1 autre personne attend.
       *[other] { $count } autres personnes attendent.
    }
find-until = La recherche prend fin { $at }.
find-settling = {""}
    .smaller = -# Vous acceptez aussi de jouer à deux.
    .computers = -# Vous acceptez aussi de jouer avec des robots.
find-limited = ⚠️ Vous avez quitté { $count } parties de plus que vous n’en avez fini depuis : je ne vous place que dans { $most ->
        [one] une partie
       *[other] { $most } parties
    } à la fois. Chaque partie finie avec d’autres personnes en efface une.
find-started = ✅ **Votre partie commence.** Je vous préviens dans son fil, et `/parties` la liste.
find-stopped = Votre recherche est arrêtée. `/partie trouver` en lance une autre.
find-avoid = **Les personnes à éviter.** Une recherche ne vous place jamais avec elles, sur aucun serveur. Personne d’autre ne voit cette liste, et elles n’en savent rien.
# In a DM, $who is "none".
find-news = {""}
    .still-wanted = { $who ->
        [none] Voulez-vous
       *[other] { $who }, voulez-vous
    } toujours jouer sur { $server } ({ $games }) ? Votre recherche dort en attendant votre réponse.
    .settle = { $who ->
        [none] Pas
       *[other] { $who }, pas
    } encore de table complète sur { $server } ({ $games }). Joueriez-vous à deux, ou avec des robots ? Sinon, je continue à chercher.
    .expired = { $who ->
        [none] Votre
       *[other] { $who }, votre
    } recherche sur { $server } a pris fin après une semaine. Là-bas, `/partie trouver` en lance une autre.
notice-no-show = ⏰ { $name } n’a jamais joué : cette partie ne compte pas. Elle est redistribuée sans cette personne, avec quelqu’un de la file d’attente s’il y en a.
refusal-no-game-chosen = Choisissez d’abord au moins un jeu.
refusal-no-search = Vous n’y cherchez plus de partie. `/parties` liste vos tables, et `/partie trouver` lance une recherche.
refusal-no-place-for-tables = Une recherche demande un salon où je puisse ouvrir un fil que vous voyez : l’accueil du serveur, ou sinon le salon textuel d’où vous cherchez.
refusal-too-many-avoided = On ne peut éviter que { $most } personnes.
thread-refused = { $who }, je n’ai pas pu ouvrir de fil sous { $channel } pour des personnes qui attendent de jouer.
    .then = -# Je réessaie d’ici six heures. Là-bas, `/serveur vérifier` dit ce qui manque encore.
