erased-name = Ancien joueur
privacy =
    ### Ce que Tablée conserve à votre sujet
    - Votre identifiant Discord, votre langue et vos `/réglages`
    - Les tables où figurent votre nom, vos coups et vos consignes : **{ $tables }**
    - Vos résultats, pour les cotes et `/statistiques` : **{ $results }**
    - Les notes et les textes que vous avez écrits : **{ $writings }**
    .kept = -# Vos autres messages ne sont pas conservés. Les parties d’un serveur sont effacées { $days } jours après qu’il a retiré le bot.
    .export = Télécharger mes données
    .erase = Effacer mes données…
erase-ask = **C’est définitif.** Vous quittez toutes vos tables, où un robot prend votre place. Vos réglages, vos notes, vos textes et vos cotes sont effacés. Les parties des autres restent entières : « Ancien joueur » vous y remplace.
    -# Les messages déjà publiés restent dans Discord, et un serveur qui vous a exclu des parties garde votre identifiant.
    .button = Tout effacer
erase-done = Vos données sont effacées. Si vous revenez, vous repartez de zéro.
    .later = -# Une dernière copie, dans un fichier temporaire, disparaîtra au prochain nettoyage quotidien.
command-privacy = confidentialité
    .about = Voir, télécharger ou effacer ce qui est conservé à votre sujet
