discord-refusal = { $code ->
        [0] Discord n’a pas répondu correctement. Réessayez dans quelques minutes.
        [50001] Je n’ai pas accès au salon. Une personne qui le gère peut m’y accorder **Voir le salon**.
        [50013] Il me manque une permission dans le salon. `/serveur vérifier` dit laquelle, et une personne qui gère le salon peut me l’accorder.
        [160005] Le fil est verrouillé. Une personne qui a **Gérer les fils** peut le déverrouiller.
        [160006] Le serveur a autant de fils actifs que Discord le permet. Une personne qui a **Gérer les fils** peut en fermer.
        [200000] AutoMod a bloqué mon message. Une personne qui a **Gérer le serveur** peut exempter mon rôle ou le salon dans les réglages d’AutoMod.
        [200001] AutoMod a bloqué le nom du fil. Donnez-en un autre dans `/partie nouvelle fil:`, ou faites modifier la règle d’AutoMod par une personne qui a **Gérer le serveur**.
        [240000] Le filtre de Discord contre les liens dangereux a bloqué mon message. Cherchez un lien dans le nom ou le texte d’un joueur, et changez-le.
        [400001] Discord a limité l’envoi de fichiers sur ce serveur. Son propriétaire peut demander à l’assistance de Discord de lever cette limite.
        [40004] Discord a désactivé l’envoi de messages pour un temps. Réessayez plus tard.
        [40066] Le forum exige un tag, et tous ses tags sont réservés aux modérateurs. Une personne qui le gère peut en ajouter un qui soit ouvert à tous.
        [40067] Le forum exige un tag sur chaque post. Créez vous-même un post avec un tag et lancez-y la commande, ou faites lever cette exigence.
        [50007] Mes messages privés sont refusés. Autorisez-les dans les **Paramètres de confidentialité** de ce serveur, et débloquez-moi s’il y a lieu.
        [50278] Je ne peux écrire en privé qu’à une personne qui partage un serveur avec moi, et qui y autorise les messages privés.
       *[other] Discord a refusé, avec le code d’erreur { NUMBER($code, useGrouping: 0) }. Réessayez ; si cela dure, donnez ce code à la personne qui héberge le bot.
    }
refusal-thread-refused = Je n’ai pas pu créer de fil : aucune table n’a donc été ouverte. { discord-refusal }
thread-unused = Ce fil a été créé pour une table qui n’a pas pu s’ouvrir. Rien ne s’y joue, et il peut être supprimé.
