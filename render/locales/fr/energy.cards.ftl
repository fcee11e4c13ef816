card-rumour = Bruit de corbeille
card-forecast = Bulletin météo
card-summit = Sommet d’urgence
card-speculation = Spéculation
card-quotas = Quotas d’exportation
card-devaluation = Dévaluation
card-panic = Panique en Bourse
card-cartel = Cartel secret
card-blockade = Blocus du canal
card-bubble = Bulle financière
card-embargo = Embargo
card-shock = Valse des prix
card-tankers = Méthaniers
card-spill = Marée noire
card-strike = Grève des mineurs
card-winter = Hiver rigoureux
card-overhaul = Révision du cœur
card-pylons = Nouveaux pylônes
card-dam = Grand barrage
card-blackout = Panne générale
card-daylight = Heure d’été
card-tax = Taxe à la pompe
card-patent = Brevet solaire
card-barter = Troc d’État
card-refinery = Contrat de raffinage
card-steelworks = Commande d’aciérie
card-pipeline = Gazoduc inauguré
card-reactor = Réacteur vendu
card-gusher = Forage en mer
card-seam = Veine de houille
card-pocket = Poche de gaz
card-lode = Filon du désert
card-treaty = Traité d’amitié
card-insulation = Chasse au gaspi
card-convoy = Convoi de secours
card-stockpile = Stock stratégique

kind-boom-krach = Boom-Krach
kind-bill = Facture
kind-income = Recette
kind-supply = Ressource

rule-boom-krach = faites varier deux cours, de { $first } et de { $second }
rule-pay = payez { $cash } milliards
rule-receive = recevez { $cash } milliards
rule-give = donnez { $units ->
        [one] 1 unité
       *[other] { $units } unités
    } { $energy ->
        [any] au choix
       *[other] { $energy }
    }
rule-take = prenez { $units ->
        [one] 1 unité
       *[other] { $units } unités
    } { $energy ->
        [any] { $units ->
            [one] au choix
           *[other] d’une même énergie
        }
       *[other] { $energy }
    }
