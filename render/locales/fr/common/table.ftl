button-play = Jouer
button-look-up = Consulter…
button-log = Journal
button-rules = Règles
button-export = Exporter
table-awaited = ▶ { $who } { $what }.
table-offered = ✉️ { $who } { $what }.
table-ready = ✅ C’est fait pour { $who }
table-earlier = -# { $count ->
        [one] La ligne précédente est
       *[other] Les { $count } lignes précédentes sont
    } dans le **Journal**.
table-seed-hash = -# SHA-256 de la graine : { $hash }
notice-deserted = Il ne reste plus personne à la table.
notice-abandoned = Personne n’est revenu à cette partie : elle s’arrête.
table-idle = -# 💤 Si personne ne joue, la table se met en pause { $at }.
    .lesson = -# 💤 Si vous ne jouez pas, cette initiation s’arrête { $at }. `/apprendre` en lance une autre à tout moment.
table-paused-ends = Si elle reste en pause, la partie s’arrête { $at }.
table-deadline = échéance : { $at }
notice-missed = ⏰ Le temps est écoulé pour { $seat } : son tour se termine par des coups anodins.
notice-restored = ⚠️ Les données du bot ont été restaurées depuis une sauvegarde : les coups joués depuis sont perdus. La partie reprend ici avec de nouveaux dés, et ce qui restait à piocher est mélangé.
    -# SHA-256 de la nouvelle graine : `{ $hash }`
notice-ended-before-restore = Cette partie s’était terminée depuis la sauvegarde, et sa graine est publique : elle ne reprend pas.
notice-removed-from-server = ⏸️ Je ne peux plus écrire dans { $channel } : son serveur m’a retiré. Votre table attend, intacte, pendant { $days } jours, et reprendra si l’on m’y invite à nouveau.
notice-illegible = _(Cette ligne du journal est abîmée.)_
# What a phone shows. In a DM, $who is "none".
table-call = {""}
    .turn = { $who ->
        [none] À vous
       *[other] { $who }, à vous
    } dans { $game } : { $what }
    .late = { $who ->
        [none] Le temps
       *[other] { $who }, le temps
    } presse dans { $game } : { $what }
    .idle = { $who ->
        [none] C’est
       *[other] { $who }, c’est
    } toujours à vous dans { $game } : { $what }
    .offer = { $who ->
        [none] Une
       *[other] { $who }, une
    } offre dans { $game } : { $what }
table-news = { $who ->
        [none] Du
       *[other] { $who }, du
    } nouveau dans votre partie ({ $game }) :
table-over = { $who ->
        [none] Votre
       *[other] { $who }, votre
    } partie ({ $game }) est terminée.
alert-place = -# Dans { $channel }
alert-deadline = Échéance : { $at }
table-refused = { $who }, je ne peux pas afficher la table de { $channel } : elle est arrêtée.
    .then = -# Là-bas, `/serveur vérifier` dit ce qui manque encore. Appuyez ensuite sur **Reprendre**, ou utilisez `/partie déplacer` dans un autre salon. `/partie liste` montre les autres tables en pause.
