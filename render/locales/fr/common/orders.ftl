button-orders = { $count ->
        [0] Consignes…
       *[other] Consignes ({ $count })…
    }
orders-title = **Vos consignes**
orders-none = Aucune pour l’instant.
orders-cancel = Retirer une consigne…
orders-offer = ▶ **Répondez d’avance, et la table n’aura pas à vous attendre.**
orders-nothing-now = Aucune autre consigne n’est possible à ce stade.
orders-secret = -# Les consignes sont secrètes et leurs coups ressemblent aux autres, mais une réponse immédiate peut les trahir.
orders-stopped = -# 🛑 Consigne levée : { LOWER($order) } { $reason }
    .done = -# ✔️ { $order } { $reason }
reason-ran-out = Consigne terminée.
reason-undone = Une annulation est remontée avant elle.
refusal-too-many-orders = Vous pouvez avoir { $most } consignes au plus. Retirez-en une d’abord.
