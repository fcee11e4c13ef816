# Des noms de champs, tels que les règles les déclarent : ils ne se traduisent pas.
game-ordinals = cell
words-steer = départ, mon cap est, premier bord, direction, plein, route, vire, empanne, lofe, abats, navigue, vogue, file, fonce, dirige, tire un bord, bord, oriente, en route, tribord amure
    .loose = démarre, toujours, encore, vais, va, aller, pars, part, partir, go, tourne, continue, garde, tiens, reste, maintiens, remonte, descends, monte, tente, prends, toute
words-place = position, emplacement
    .loose = pars, prends, choisis
words-keep-heading = pilote automatique
    .loose = garde, garder, tiens, tenir, maintiens, reste, cap, continue
words-heading-e = droite, ➡, →, ▶, 👉
words-heading-w = gauche, ⬅, ←, ◀, 👈
words-heading-ne = n e, nord e, n / e, n . e, n - e, n + e, haut droite, en haut à droite, ↗
words-heading-nw = n o, nord o, n ouest, n / o, n . o, n - o, n + o, haut gauche, en haut à gauche, ↖
words-heading-se = s e, sud e, s / e, s . e, s - e, s + e, bas droite, en bas à droite, ↘
words-heading-sw = s o, sud o, s ouest, s / o, s . o, s - o, s + o, bas gauche, en bas à gauche, ↙
words-span-0 = jusqu’à ce que le vent change, tant que le vent tient, jusqu’au changement de vent
