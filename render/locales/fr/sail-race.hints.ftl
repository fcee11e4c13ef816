## Le choix

why-quickest = À ce cap, comptez { $turns } { $turns ->
        [one] tour
       *[other] tours
    } jusqu’à l’arrivée, en moyenne sur tous les vents possibles. Le cap { $other } { $extra ->
        [0] est presque aussi rapide.
       *[other] en ajouterait { $extra }.
    }
why-unwarned = À ce cap, comptez { $turns } { $turns ->
        [one] tour
       *[other] tours
    } jusqu’à l’arrivée. Le cap { $other } n’est guère plus rapide, et vous y risquez une porte ou un arrêt.
why-parts-company = Un rival est sur votre case, et seul un autre cap peut vous en détacher. Celui-ci est presque le plus rapide : comptez { $turns } { $turns ->
        [one] tour
       *[other] tours
    } jusqu’à l’arrivée.
why-gambles = Un rival approche de l’arrivée : il s’agit d’y être avant lui. Vos chances de gagner sont d’environ { $chance } % à ce cap, contre { $other_chance } % cap { $other }.
why-stops-waiting = Vous avez attendu { $waited } tours sur une même case, et une feuille de vents peut ne jamais tourner. Voici la route la plus rapide si le vent tient.
why-best-start = De cette case, comptez { $turns } tours jusqu’à l’arrivée. La moins bonne de la ligne { $extra ->
        [0] la vaut presque.
       *[other] en ajouterait { $extra }.
    }

## Ce tour-ci

why-worth-the-risk = On vous avertira { $misses ->
        [0] { $undoes ->
            [0] qu’un récif ou la côte peut vous arrêter, ce qui ne cause aucun dégât
           *[other] que vous risquez de repasser une porte à l’envers ({ $undoes } %)
        }
       *[other] que vous risquez de manquer la porte ({ $misses } %)
    }. C’est déjà pris en compte{ $safe_id ->
        [none] , et aucun cap n’est sans risque.
       *[other] { $extra ->
            [0] .
            [one] {" "}: le cap { $safe }, sans ce risque, ajouterait { $extra } tour.
           *[other] {" "}: le cap { $safe }, sans ce risque, ajouterait { $extra } tours.
        }
    }
why-finishes = Vous avez { $chance } % de chances d’arriver dès ce tour.
why-rounds = Vous avez { $chance } % de chances de virer la bouée { $buoy } dès ce tour.
why-waits = Vous êtes face au vent, et n’avancerez que s’il tourne ({ $chance } %). Mieux vaut attendre ici que partir du mauvais côté.
why-gains = { $cells ->
        [0] Vous ne gagnez rien tout de suite, mais vous vous placez mieux pour la suite. Cases restantes : { $left }.
       *[other] Sur les { $left } cases restantes, vous en gagnez { $cells } en moyenne.
    }
