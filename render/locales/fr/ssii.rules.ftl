topic-winning = Comment gagner
    .text =
        Vous dirigez une SSII : vous embauchez des informaticiens pour les louer à des clients. Le meilleur score final l’emporte :
        - votre solde ;
        - 3 par débutant et 5 par expérimenté, où qu’ils soient ;
        - 2 par client, c’est-à-dire par site où vous avez quelqu’un.

        La partie dure un nombre de manches convenu, 12 par défaut. Elle peut aussi s’arrêter à la fin de la manche où quelqu’un atteint un solde convenu, après 40 manches au plus. Les ex æquo partagent la victoire, et une SSII en faillite à la fin est classée dernière.

        Un bon premier tour : recevez votre candidat, tentez de placer un débutant là où vous avez rendez-vous, puis prenez deux autres rendez-vous.
topic-turn = Votre tour
    .text =
        Tablée se charge des trois premières étapes :
        1. **La compta.** Un débutant rapporte 1 $ en mission et coûte 1 $ ailleurs. Pour un expérimenté, c’est 2 $. Un non-informaticien ne coûte rien.
        2. Vos **intercontrats** avancent vers la sortie, et vos **stagiaires** vers le diplôme.
        3. Vous **piochez** une carte.
        4. Vous avez **3 actions** : visites (avec ou sans placement), entretiens et contrats. Cartes, formation et retraits n’en coûtent pas.
        5. À la fin de vos actions, vos intercontrats **occupent** les places obtenues.
        6. Vous prenez jusqu’à **2 rendez-vous**.
        7. Vous **défaussez** pour ne garder que 8 cartes.
        8. À découvert, vous risquez la **faillite** aux dés.
topic-rolls = Jets et chances
    .text =
        Chaque jet est un d100, réussi s’il ne dépasse pas 30 + 10 X + 5 Y + un modificateur, le tout ramené entre 5 et 95.
        - **Placement :** X compte les places libres du site ; Y, vos prestataires sur place plus vos clients ; +20 pour un expérimenté.
        - **Entretien :** X compte vos prestataires en mission ; Y, vos clients ; +20 pour un débutant.
        - **Faillite :** X compte vos débutants et vos expérimentés ; Y, vos clients ; −1 par dollar de découvert entamé.

        Des cartes s’ajoutent au modificateur. Chaque bouton affiche ses chances, et `/ssii chances` en donne le calcul.
topic-placing = Rendez-vous, visites et placements
    .text =
        En fin de tour, prenez rendez-vous sur 2 sites au plus, s’ils ont une place libre ou un de vos prestataires. Un site accorde 3 rendez-vous.

        Au tour suivant, un rendez-vous vous donne un essai pour **placer** un débutant ou un expérimenté sur une place libre. Si le jet réussit, la place est à vous : un intercontrat l’occupe à la fin de vos actions. D’ici là, vous pouvez encore l’embaucher, l’acheter ou l’emprunter. Sans personne à envoyer, vous perdez la place et subissez une pénalité.

        Une **simple visite** est possible là où vous avez un rendez-vous ou un prestataire. Toute visite se conclut par une promotion, jamais pour celui que vous venez de placer. Une seule visite par site et par tour. Un rendez-vous manqué vaut une pénalité.
topic-ranks = Rangs, promotions et pénalités
    .text =
        Les étages d’un site sont ses rangs, et le 1 est le meilleur. C’est toujours la dernière place qui ferme, et son occupant retourne en intercontrat. Les externes, en noir, ne sont à personne.
        - Une **promotion** échange un de vos prestataires avec celui qui le précède.
        - Une **pénalité** fait reculer d’un rang le dernier des vôtres qui soit suivi d’une autre couleur. S’il n’y en a pas, rien ne se passe.

        Un **retrait** vers l’intercontrat ne coûte pas d’action. Pendant une visite, vous n’y perdez que la promotion : retirez d’abord, puis visitez. Hors visite, c’est une pénalité.
topic-hiring = Candidats et intercontrat
    .text =
        Les cartes vous amènent des candidats. Un entretien coûte une action, une fois par tour et par candidat. Embauché, il arrive en intercontrat. Si le jet échoue de 20 au plus, il reste candidat ; sinon, il postule chez le joueur qui vous précède.

        L’intercontrat compte 4 places. On y est payé, et on avance vers la sortie à chacun de vos tours. Au quatrième pas, on démissionne pour postuler chez le joueur précédent. Même chose quand il n’y a plus de place. Tout retour en intercontrat remet le compte à zéro.
topic-training = La formation
    .text =
        En 2 manches, un non-informaticien devient débutant, et un débutant, expérimenté. Un non-informaticien ne peut pas partir en mission.

        Une formation compte 3 places et exige un formateur : un de vos expérimentés quitte l’intercontrat tant qu’il reste un stagiaire. Le formateur coûte 2 $ par tour et un débutant 1 $, mais personne n’y songe à démissionner. Former ne coûte pas d’action. Faute de formateur, proposez un contrat de formation à un concurrent.
topic-cards = Les cartes JOB
    .text =
        Vous commencez avec 8 cartes secrètes et en piochez une par tour.
        - Une carte **TP** s’applique aussitôt. Une carte **Batch** se garde : jouez-la gratuitement pendant vos actions, ou vendez-la.
        - Une carte **Client** agit sur un site, une carte **Serveur** sur un siège.
        - Un **Abend** n’agit qu’une fois. Un **Bug** reste jusqu’à ce qu’un autre le remplace : un seul par site ou par siège.

        Si ses conditions ne sont pas remplies, la carte est sans effet. Les cartes jouées vont sous la pile, qu’on ne mélange jamais. `/ssii cartes` les montre toutes.
topic-contracts = Les contrats
    .text =
        Pendant les actions d’un joueur, ses concurrents et lui peuvent se proposer des contrats. Chacun part du tarif habituel, et tout se négocie :
        - **Prêt :** 0,50 $ par manche pour un débutant, 1 $ pour un expérimenté. L’emprunteur a la facturation, le coût de l’intercontrat et le client ; le prêteur garde les points.
        - **Vente d’un informaticien :** 6 $ le débutant, 10 $ l’expérimenté.
        - **Formation :** 4 $ pour un non-informaticien, 3 $ pour un débutant.
        - **Vente ou achat d’une carte,** que seules les deux parties voient.
        - **Promesse,** en toutes lettres. Tablée n’en fait respecter que les paiements.

        On ne prête, ne vend et ne fait former que des intercontrats : ils doivent l’être quand le contrat commence. Celui qui reçoit paie : à la signature, à la livraison, par tour et à l’échéance.
topic-offers = Offres, dates et ruptures
    .text =
        Une offre ne bloque jamais la partie. Celle du joueur actif réserve une de ses actions et vaut jusqu’à son prochain tour. Celle qu’on lui fait vaut jusqu’à la fin de ses actions, et lui en coûte une s’il accepte ou négocie.

        Un contrat prend effet à la signature, ou au début de la manche suivante si le partenaire du joueur actif a déjà joué : c’est sa **livraison**. Les paiements suivants et l’échéance tombent au début des tours de ce joueur actif.

        Chacun peut **rompre** à tout moment en payant sa pénalité ; le prestataire prêté ou le stagiaire rentre alors chez lui. Vous rompez aussi si vous ne pouvez ni payer ni livrer à temps, ou si un prestataire emprunté devait démissionner de chez vous. On ne verse jamais à un joueur plus que son solde.
topic-bankruptcy = Découvert et faillite
    .text =
        Salaires et cartes peuvent vous mettre à découvert. À chaque tour fini dans le rouge, vous jouez votre survie aux dés.

        En cas d’échec, vos prestataires en mission deviennent des externes, vos cartes vont sous la pile et vos contrats s’éteignent sans pénalité. Au tour suivant, vous pouvez monter une nouvelle SSII, comme en début de partie.
topic-typing = Écrire ses coups
    .text =
        Passez par `/ssii …`, par `/coup`, ou par un message qui commence par `@Tablée`. Une partie du nom suffit.
        - `entretien débutant`, `placer dodu débutant`, `visiter dodu`
        - `former non-informaticien`, `retirer dodu 3`
        - `jouer golf dodu`, ou par son numéro : `jouer 2 dodu`
        - `finir`, `rdv potiron`, `repartir`
        - `proposer emprunter un débutant Bob`, `proposer vendre un débutant Bob 7`
        - `proposer prêter un expérimenté Bob durée=4 par tour=1,5 ma pénalité=3`
        - `proposer promesse Bob "Je laisse Crédit Dodu tranquille" 2`
        - `accepter`, `refuser 4`, `négocier 4 à la livraison=5`, `annuler`, `rompre 4`

        `défausser 3`, `vendre-carte 3 Bob 2` et `acheter-carte golf Bob 3` sont secrets : passez par une commande ou un message privé. Terminez un coup par `!` pour vous passer de l’avertissement.
