card-y2k-panic = Bug de l’an 2000
    .line = Le 1er janvier, les ascenseurs se croiront en 1900.
card-euro = Passage à l’euro
    .line = Il faut bien que quelqu’un divise tout par 6,55957.
card-budget-left = Reliquat de budget
    .line = À brûler avant décembre, sinon on nous le sucre.
card-reorg = Réorganisation
    .line = Le nouvel organigramme a plus de flèches et moins de chaises.
card-crash = La bulle éclate
    .line = Finalement, les clics n’étaient pas des sous.
card-nephew = Le neveu du patron
    .line = Il a un modem : le voilà responsable du web.
card-prod-friday = Mise en prod du vendredi
    .line = Pourtant, sur son poste, ça marchait.
card-seminar = Séminaire de cohésion
    .line = Le client est coincé en haut de l’accrobranche.
card-ipo = Entrée en Bourse
    .line = Pas encore de produit, mais quel logo !
card-freeze = Gel des budgets
    .line = Même les trombones exigent trois signatures.
card-late-project = Projet en retard
    .line = À neuf, on fera bien le bébé en un mois.
card-purchasing = Les Achats s’en mêlent
    .line = Ils négocient l’ingénieur comme le toner.
card-graduation = Sortie de promo
    .line = Frais émoulus, et déjà dix ans de Java.
card-fax = Un CV par fax
    .line = La photo est un carré noir. Prometteur.
card-biologist = Docteurs en biologie
    .line = Ils ont déjà manipulé des souris.
card-dotcom-refugee = Rescapé d’une start-up
    .line = Échange 40 000 stock-options contre ticket-resto.
card-tax-audit = Contrôle fiscal
    .line = Ce jet-ski serait donc un serveur de test ?
card-minesweeper = Démineur terminé
    .line = Plus rien ne retient les intercontrats.
card-short-week = Les 35 heures
    .line = Vendredi, RTT. Lundi, on s’en remet.
card-la-defense = Bureaux à La Défense
    .line = La moquette est plus épaisse que le carnet de commandes.
card-golf = Partie de golf
    .line = Perdre d’un seul coup, c’est des années de métier.
card-powerpoint = 212 transparents
    .line = Ils ont signé pour que ça s’arrête.
card-lunch = Déjeuner d’affaires
    .line = Le besoin s’est précisé au deuxième armagnac.
card-alumni = Réseau des anciens
    .line = Vous avez bizuté le directeur informatique.
card-audit = Audit indépendant
    .line = Conclusion : les autres sont trop chers.
card-rumour = Rumeur de fusion
    .line = Vous n’en avez parlé qu’à la machine à café.
card-croissants = Tournée de croissants
    .line = Le seul livrable jamais arrivé à l’heure.
card-reply-all = Répondre à tous
    .line = Vous n’avez fait que transférer leur avis sur le client.
card-headhunter = Chasseur de têtes
    .line = Vous pouvez parler ? Toussez pour dire oui.
card-double-booking = Chocolats à l’assistante
    .line = Le créneau du concurrent glisse au 30 février.
card-reboot = Éteindre et rallumer
    .line = Facturé cinq jours d’expertise.
card-business-plan = Business plan sur nappe
    .line = C’est comme un magasin, mais avec un e devant.
card-cobol = COBOL sans doc
    .line = L’auteur est à la retraite depuis 1983. Votre prix ?
card-shortlist = Budget open bar
    .line = Le directeur a lu un article dans l’avion.
card-iso = Démarche qualité
    .line = Le formulaire de demande de formulaire est épuisé.
card-job-fair = Forum étudiant
    .line = Deux ingénieurs pour le prix d’un stylo à logo.
card-referral = Prime de cooptation
    .line = Il a vendu son meilleur ami pour un lecteur de DVD.
card-small-ad = Petite annonce
    .line = Leader jeune et dynamique cherche n’importe qui.
card-padded-cv = CV retouché
    .line = Il a déjà croisé un serveur : architecte système.
card-mobile = Téléphone WAP
    .line = Enfin en retard à deux endroits à la fois.
card-dummies = Java en un week-end
    .line = L’expert, c’est celui qui a un chapitre d’avance.
card-cramming = Stage intensif
    .line = On sautera le chapitre sur les tests.
card-overtime = Compte rendu créatif
    .line = Cette année, février comptait 31 jours ouvrés.
card-pizza = Soirée pizza
    .line = Ça remplace l’augmentation, et il y a des olives.
card-company-car = Voiture de fonction
    .line = Elle a deux portes, dont une qui s’ouvre.
card-tribunal = Prud’hommes
    .line = Il paraît que le placard à balais n’est pas un bureau.
card-table-football = Baby-foot
    .line = Plus personne ne pose de question sur le salaire.
card-palm = Agenda électronique
    .line = Quatre minutes suffisent pour noter un nom.
card-brochure = Plaquette sur papier glacé
    .line = Personne sur les photos ne travaille ici.
card-banker = Banquier ébloui
    .line = Vous avez dit « Internet » deux fois.
card-love-letter = ILOVEYOU.vbs
    .line = Tout leur carnet d’adresses les aime aussi.

## La règle d’une carte est composée à partir de ses effets

rule = { $aim ->
        [chosen] Un site au choix
        [random] Un site au hasard
        [sites] Tous les sites
        [offices] Tous les sièges
        [rival] Un siège rival
        [none] En ville
       *[own] Votre siège
    }{ $bug ->
        [yes] , désormais
       *[no] {""}
    } : { $effects }.
    .rival = { $effects } à un rival
    .random = { $effects } au hasard
rule-open = { $count ->
        [one] 1 place s’ouvre
       *[other] { $count } places s’ouvrent
    }
    .short = +{ $count } { $count ->
        [one] place
       *[other] places
    }
rule-close = { $count ->
        [one] la dernière place ferme
       *[other] les { $count } dernières places ferment
    }
    .short = −{ $count } { $count ->
        [one] place
       *[other] places
    }
rule-new-site = un nouveau site ouvre
    .short = +1 site
rule-outsider = un externe prend une place libre
rule-headhunt = un externe quitte sa place et postule chez vous
    .short = débauche un externe
rule-appointment = vous y avez rendez-vous dès ce tour
    .short = RDV immédiat
rule-cancel = le dernier rendez-vous rival est annulé
    .short = annule un RDV
rule-promotion = { $count ->
        [one] vous obtenez une promotion
       *[other] vous obtenez { $count } promotions
    }
    .short = +{ $count } { $count ->
        [one] promotion
       *[other] promotions
    }
rule-penalty = vous subissez une pénalité
rule-smear = chaque rival subit une pénalité
    .short = pénalise vos rivaux
rule-debug = tout Bug est retiré
    .short = retire un Bug
rule-candidates = { $count ->
        [one] { $grade_a } postule
       *[other] { $count } { $grade_many } postulent
    }
    .short = { $count } CV { $grade_id ->
        [novice] non-info
        [experienced] d’expérimenté
       *[beginner] de débutant
    }
rule-cash = { $money }
rule-actions = { $by } action ce tour-ci
    .short = { $by } action
rule-boost = { $by } % au prochain placement ou entretien de ce tour
    .short = { $by } % au prochain jet
rule-upskill = un non-informaticien en intercontrat, sinon un débutant, monte en grade
    .short = +1 grade
rule-cram = la formation avance d’une case
    .short = accélère la formation
rule-drift = les intercontrats font un pas vers la sortie
    .short = hâte les démissions
rule-rest = l’intercontrat repart de zéro
    .short = retarde les démissions
rule-poach = son meilleur intercontrat vient postuler chez vous
    .short = débauche un intercontrat
rule-bug-placing = placement { $by } %
rule-bug-rate = { $money } par mission
rule-bug-hiring = entretiens { $by } %
rule-bug-solvency = survie { $by } %
rule-bug-actions = { $by } action
rule-bug-appointments = { $by } rendez-vous
rule-bug-cash = { $money } par tour
