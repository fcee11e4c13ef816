button-orders = { $count ->
        [0] Orders…
       *[other] Orders ({ $count })…
    }
orders-title = **Your standing orders**
orders-none = None at the moment.
orders-cancel = Cancel an order…
orders-offer = ▶ **Answer ahead, and the table need not wait for you.**
orders-nothing-now = No other order can be set at this point.
orders-secret = -# Orders are secret and their moves read like any other, but an instant answer can give one away.
orders-stopped = -# 🛑 Order stopped: { $order } { $reason }
    .done = -# ✔️ { $order } { $reason }
reason-ran-out = Order completed.
reason-undone = An undo went back past it.
refusal-too-many-orders = You can have at most { $most } standing orders. Cancel one first.
