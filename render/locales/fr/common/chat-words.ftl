# Les mots d’un message qui ne sont propres à aucun jeu. Des virgules séparent les expressions, et la plus longue l’emporte.
chat-stemmer = french
# Les terminaisons du passé et du conditionnel, et les lettres que l’on colle au mot suivant.
chat-endings = ais ait aient erai eras era erons
chat-elisions = j l d
chat-places = premier première, deuxième second, troisième, quatrième, cinquième, sixième, septième, huitième
chat-place-endings = er re ère e ème

chat-marks =
    .filler =
        pour l’équipe, tout seul, toute seule, pas un sou de plus, pas un de plus, c’est parti, c’est fait, ok, okay, oki, k, d’accord, dac, bon, bah, ben, bé, beh, alors, allez, aller, allé, allez hop, hop, zou, et hop, hop là, voilà, ouais, oui, ouep,
        bien, très bien, eh bien, bien sûr, évidemment, forcément, carrément, direct, directement, simplement, tranquille,
        maintenant, tout de suite, aujourd’hui, cette fois, cette fois-ci, ce coup-ci, ce tour, ce tour-ci, cette manche, ci, là,
        pour moi, pour ma part, perso, moi, à moi, mon tour, à mon tour, pour l’instant, pour le moment, pour cette fois, aussi,
        quand même, comme d’hab, comme d’habitude, comme toujours, tant pis, pas le choix, pas grave, sans rancune, sans hésiter,
        sans regret, pourquoi pas, finalement, en fait, plutôt, à la place, tout compte fait, mdr, ptdr, lol, xd, haha, ahah, héhé, hihi,
        oh, ah, eh, hé, bof, pff, pfff, argh, arf, ouf, youpi, yolo, salut, bonjour, bonsoir, coucou, hello, yo, allô, bot, tablée, les gars, les amis,
        tout le monde, à tous, mec, chef, capitaine, moussaillon, matelot, bonne nuit, bonne soirée, bonne journée, à demain, à plus, à toute, ciao, bye,
        gg, vais, va, veux, voudrais, aimerais, souhaite, dois, faut, il faut, faut que, il faut que, dernier mot, dernière offre, dernier prix, je crois que, je pense que, je décide de, c’est parti, c’est parti pour,
        va pour, vas-y, allons-y, on y va, en avant, ce sera, ça sera, je pars sur, on part sur, j’opte pour, go pour, en, y, me, m, te, se, ce, cet, cette, ces, celui-ci,
        celui-là, celle-ci, celle-là, petit, petite, p’tit, ptit, bon vieux, propre, d’abord, pour commencer,
        on verra, on verra bien, on croise les doigts, je croise les doigts, exactement, pile, à fond, toutes voiles dehors, c’est bon, ça marche, 👍, ✅,
        c bon, à ce prix, à ce prix-là, de rien, ça roule, ça passe, tout à fait, c’est tout bon, bien joué, tjs, tjrs, tu peux, peux-tu, vous pouvez, je suis obligé de, obligé de, obligé, je décide, je préfère, autant, hop hop,
        boum, bim, paf, vlan, hélas, malheureusement, franchement, honnêtement, clairement, naturellement, volontiers, avec plaisir, à contrecœur,
        rapidement, rapido, vite fait, fissa, comme prévu, comme promis, comme avant, encore une fois, de nouveau, à nouveau, pareil, osef, balek,
        allez zou, yep, yes, wesh, frérot, l’ami, mon ami, les copains, les filles, mon capitaine, mille sabords, hissez haut, souquez, mouahaha, niark, gnark,
        ptn, zut, mince, aïe, oula, ouh là, hein, quoi qu’il en soit, de toute façon, tfaçon, au pif, au hasard, au culot, pour voir, pour le fun, mon choix, ce coup
    .idle = j’ai besoin de, besoin de, tour, ça, ca, cela, carte, cartes, action, nouveau, nouvelle, encore, toujours, vite
    .light =
        apporte, amène, dégaine, risque, déclenche, organise, répands, jouer, joue, jouons, utiliser, utilise, faire, fais, fait, faisons, prendre, prends, prend, prenons, mettre, mets, met, mettons, poser, pose,
        choisir, choisis, choisi, tenter, tente, essaie, essaye, donner, donne, donne-moi, file-moi, active, activer, sors, go, pars, part, partir, dis, disons, veux
    .self = je, j, on, nous, juste, seulement
    .courtesy =
        désolé pour l’attente, désolée pour l’attente, désolé du retard, désolé pour le retard, s’il te plaît, s’il vous plaît, stp, svp, steuplait, pls, please, plz, merci, mrc, merci bien, merci beaucoup, thx, désolé, désolée, dsl, déso, pardon, sorry, bonne chance, à toi, à vous, à ton tour, à toi de jouer,
        prends ça, cadeau, bisous
    .link = côté, niveau, le, la, les, l, mon, ma, mes, notre, nos, des, sur, chez, vers, au, aux, via, en tant que, comme, numéro, n°, #, →, ->, =>, >, =
    .yours = ton, ta, tes
    .about = son, sa, ses, de, d, du, dans, contre, avec
    .one = un, une, un seul, une seule, un autre, une autre
    .not =
        pas, ne, n, rien, aucun, aucune, jamais, sans, ni, point de, plus de, pas de, pas besoin de, surtout pas, évite, éviter, loin de,
        no, ❌, 🚫, ⛔, ✖, 👎, 🙅
    .no = non, nan, nope, nop, no
    .condition =
        si, s’il, sauf si, à moins que, à condition, quand, lorsque, dès que, tant que, au cas où, selon, ça dépend, sinon, ou, ou bien, soit,
        imagine, supposons, je rigole, je plaisante, je blague, je déconne, blague, pas encore, pas vraiment, même pas en rêve, hésite, réfléchis,
        pas sûr, pas sûre, chais pas, sais pas, dit, 🤔, ~
    .irony =
        mais bien sûr, mais oui, ben voyons, ben tiens, c’est ça oui, c’est ça ouais, ouais c’est ça, ah oui, ah ouais, ah super, ouais super, génial, formidable,
        magnifique, brillant, super idée, bonne idée, excellente idée, quelle idée, super plan, tu parles, et puis quoi encore, dans tes rêves, tu rêves,
        compte là-dessus, ironie, / s, 🙄, 🙃, 🤡, 🤦, 😒
    .hedge =
        peut-être, ptet, ptêtre, probablement, sans doute, sûrement, éventuellement, pourrais, devrais, aurais, presque, failli, quelques, un peu,
        moins de, beaucoup, moitié, au moins, environ, à peu près, test, exemple
    .question = comment, combien, quoi, quel, quelle, quels, quelles, pourquoi, qui, est-ce que, qu’est-ce, c’est quoi, je peux, on peut, explique
    .later =
        après, plus tard, bientôt, demain, ce soir, tout à l’heure, la prochaine fois, prochain tour, tour prochain, tour suivant, prochaine manche, hier, déjà, avant,
        tour dernier, dernier tour, sec, secs, seconde, secondes, une seconde, minute, minutes, mn, instant, moment, heure, heures, h, jour, jours, brb, afk,
        je reviens, j’arrive, laisse-moi réfléchir
    .correction =
        attends, attend, att, non attends, en fait, finalement, plutôt, enfin, je veux dire, je voulais dire, oups, oops, erreur, correction, je corrige,
        pardon, je me suis trompé, je me suis trompée, oublie, laisse tomber, j’ai changé d’avis, euh, heu, hum, hmm, mmh, à la place, tout compte fait
    .instead = au lieu de, au lieu d, plutôt que, à la place de
    .comment = trop, c’est, c, cest, ça fait, ça coûte, ça rapporte, ça sert, ça va, ça serait, ce serait, ça vaut
    .reason = parce que, parce qu, pcq, car, vu que, puisque, j’ai besoin, j’ai besoin de, besoin de, histoire de, en espérant, j’espère
    .is = reste, restent, est, sont, était, serait, sera, semble, paraît, a l’air, coûte, coûtent, vaut, ai, as, avait, avais, été
    .that = que, qu, comme si
    .break = donc, du coup, bref
    .and = et, &
    .then = puis, et puis, ensuite, et ensuite, après, et après, après ça, suivi de
    .to = à, @, à partir de, au prix de, mise à prix, au cours de
    .for = pour, contre
    .by = par
    .of = de, d
    .more = de plus que lui, de plus qu’elle, de plus que toi, de plus que vous, par-dessus, de plus, en plus, de mieux, au-dessus, supplémentaire, supplémentaires
    .total = au total, en tout, total
    .up = de plus, en plus, plus, hausse, monte, monter, montent, augmente, augmenter, grimpe, grimper, ajoute, rajoute, up, 📈, ⬆, ↑, ➕, 🔼
    .down = de moins, en moins, moins, baisse, baisser, baissent, descends, descend, descendre, diminue, diminuer, réduis, chute, chuter, enlève, down, 📉, ⬇, ↓, ➖, 🔽
    .most = tout, tous, toutes, toute, max, maxi, maximum, la totale, à bloc, autant que possible, tout ce que je peux
    .least = min, mini, minimum, le moins cher
    .except = sauf, tout sauf, tous sauf, excepté, à part
    .limit = max, maxi, maximum, jusqu’à, jusque, au plus, plafond, limite, pas plus de, auto
    .money = $, €, £, dollar, dollars, euro, euros, balles, sous, francs, crédits
    .thing = x, ×, unité, unités, fois, point, points, pts, cran, crans
    .twice = deux fois, 2 fois, x2, 2x
    .each = chacun, chacune
    .both = les deux, tous les deux
    .same = garde mon cap, même, pareil, idem, comme avant, tout droit, garde le cap, maintiens le cap, tiens le cap
    .last = dernier, dernière
    .soon = dans, d’ici
    .but = mais, par contre, sauf que

chat-commands =
    .undo = annuler, annule, j’annule, annule mon coup, annuler mon coup, annule mon dernier coup, je reprends mon coup, retour arrière, undo, ctrl z
    .confirm = confirmer, confirme, je confirme, valider, valide, je valide, oui, je suis sûr, je suis sûre, confirm
    .board = plateau, le plateau, montre le plateau, montre-moi le plateau, voir le plateau, affiche le plateau, board
    .hand = main, ma main, montre ma main, montre-moi ma main, voir ma main, mes cartes, mes coups, hand
    .help = aide, aide-moi, à l’aide, commandes, comment jouer, comment on joue, help

-refusing =
    non merci, pas pour moi, rien pour moi, sans moi, sans façon, pas intéressé, pas intéressée, ça m’intéresse pas, ça ne m’intéresse pas, pas cette fois,
    je me couche, couché, trop cher pour moi, une autre fois, très peu pour moi, je décline
-passing = passer, passe, pass, skip, rien, je fais rien, je ne fais rien, rien à faire, passe mon tour, saute mon tour
-finishing =
    fini, j’ai fini, j’ai terminé, c’est fini, finir, finis, fin, terminé, terminer, fin du tour, fin de tour, fin de mon tour, c’est tout, ce sera tout,
    rien d’autre, rien de plus, je m’arrête, j’arrête, j’en reste là, au suivant, c’est bon pour moi, done

# Les mots des coups communs à plusieurs jeux, par nom de coup.
shared-words-pass = continuez sans moi, je passe mon chemin, { -refusing }, { -passing }, je me retire, j’abandonne, je lâche, je laisse, je laisse tomber, je jette l’éponge, je lâche l’affaire, je te la laisse, je vous la laisse, je te le laisse, je te les laisse, je vous les laisse, je vous laisse, je sors, je suis pas, je ne suis pas, je m’abstiens, parole, out
    .alone = { -finishing }, non, nan, nope, trop cher, laisse tomber
shared-words-done = { -finishing }, { -passing }, rien pour moi
shared-words-end = { -finishing }, { -passing }, rien pour moi
shared-words-decline = décline, { -refusing }, refuser, refus, rejeter, rejette, pas question, hors de question, pas d’accord, no deal
    .alone = { -passing }, non, nan, nope, trop cher, pas assez, jamais de la vie, 👎, ❌
shared-words-accept = signé, ça roule, marché conclu, affaire conclue, tope là, banco, deal, ça me va, je signe, prends l’offre, prends ton offre, adjugé, 🤝
    .alone = oui, ouais, ok, okay, d’accord, dac, ça marche, vendu, entendu, je prends, 👍, ✅
    .loose = ok pour, d’accord pour, va pour, à toi pour
shared-words-counter = contre-offre, contre-proposition, contre-propose, marchande
    .loose = disons, te la fais, te le fais, te la laisse, te le laisse, propose
shared-words-bid = offrir, offre, propose, enchéris, enchère, surenchéris, surenchère, surenchérir, monte, monter, relance, relancer
    .loose = ouvre, ouvrir, démarre, mets, met, mettre, dis, disons, donne, tente, vais, go, paie, pousse
shared-words-bid-up-to = enchère automatique, enchère auto, mise auto
    .loose = mise, miser, monte, monter, enchéris, enchérir, suis, vais
shared-words-buy = achat, acquiers, investis, fais le plein
    .loose = rafle, complète avec, prends, prend, prendre, veux, voudrais, donne-moi, file-moi, mets-moi, pour moi, chope, récupère
shared-words-sell = revends, revendre, liquide, brade, me débarrasse, écoule, bazarde, refourgue, largue
    .loose = lâche, cède
shared-words-discard = balance, me débarrasse, poubelle, bazarde, écarte, me sépare
shared-words-play = {""}
    .loose = jouer, joue, utilise, utiliser, pose, poser, active, sors, balance, lance, tente
