erased-name = Ancien joueur
privacy =
    ### Ce que Tablée conserve à votre sujet
    - Votre identifiant Discord, votre langue et vos `/réglages`
    - Les tables où figurent votre nom, vos coups et vos consignes : **{ $tables }**
    - Vos résultats, pour les cotes et `/statistiques` : **{ $results }**
    - Les notes et les textes que vous avez écrits : **{ $writings }**
    - Les saisons auxquelles vous participez ou avez participé, avec votre nom, votre division et vos places : **{ $seasons }**
    - Les tables que vous suivez : **{ $followed }**
    - Vos recherches de partie, avec votre nom et vos choix, pendant une semaine : **{ $searches }**
    - Vos derniers choix de recherche, le nombre de parties que vous avez abandonnées, et votre liste de personnes à éviter, que personne d’autre ne voit jamais
    .kept = -# Vos autres messages ne sont pas conservés. Les parties d’un serveur sont effacées { $days } jours après qu’il a retiré le bot.
    .export = Télécharger mes données
    .erase = Effacer mes données…
erase-ask = **C’est définitif.** Vous quittez toutes vos saisons et vos tables, où un robot prend votre place. Vos réglages, vos notes, vos textes, vos simulations, vos cotes, vos défis du jour, vos recherches, vos suivis et votre liste de personnes à éviter sont effacés. Les parties et les classements des autres restent entiers : « Ancien joueur » vous y remplace.
    -# Les messages déjà publiés restent dans Discord, et votre identifiant reste sur un serveur qui vous a exclu des parties, comme sur la liste de quiconque vous évite.
    .button = Tout effacer
erase-done = Vos données sont effacées. Si vous revenez, vous repartez de zéro.
    .later = -# Les dernières traces sur le disque disparaîtront sous huit jours.
command-privacy = confidentialité
    .about = Voir, télécharger ou effacer ce qui est conservé à votre sujet
