command-check = vérifier
    .about = Essayer dans ce salon tout ce que Tablée attend de Discord
check-title = { $failures ->
        [0] ### Tablée fonctionne dans { $channel }
        [one] ### Un point à réparer dans { $channel }
       *[other] ### { $failures } points à réparer dans { $channel }
    }
check-line = **{ $step }.** { $why }
check-step-post = Publier un message
check-step-picture = Publier une image
check-step-edit = Modifier un message, et le relire
check-step-reaction = Ajouter une réaction
    .meanwhile = Les parties fonctionnent d’ici là, mais un coup écrit dans le salon ne reçoit pas de ✅.
check-step-thread = Créer un fil
    .meanwhile = D’ici là, une table ne peut s’ouvrir que dans un salon ou un fil qui n’en a pas.
check-step-private = Vous montrer une image en privé
check-step-dm = Vous envoyer un message privé
    .meanwhile = Cela ne concerne que vous, et **Jouer** montre tout de même votre main.
check-lacking = Il me manque { $permissions }. Accordez cela à mon rôle dans les **Permissions** du salon ; un fil a celles de son salon.
check-forbidden = Discord a refusé faute d’une permission, alors que je semble avoir celles qu’il faut. Voyez si je suis exclu temporairement, ou si le fil est verrouillé.
check-untried = Pas d’essai, puisque je n’ai pas pu publier.
    .threads = Pas d’essai : la personne qui héberge le bot a désactivé les fils.
check-left = {""}
    .message = 🧹 Je n’ai pas pu supprimer mon message d’essai : { $link }
    .thread = 🧹 Il vous reste à supprimer mon fil d’essai, { $thread } : il faut pour cela **Gérer les fils**, dont les parties n’ont pas besoin.
check-look = -# Un plateau doit s’afficher ci-dessous.
check-sample = Ceci est un essai de Tablée. Il sera supprimé dans un instant.
    .edited = Cet essai de Tablée a été modifié. Il sera supprimé dans un instant.
    .alt = Un plateau en début de partie
check-thread = Essai de Tablée
    .about = Ce post est un essai de Tablée.
    .over = L’essai est terminé. Ce fil peut être supprimé.
