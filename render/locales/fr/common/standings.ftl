ending-unfinished = La partie a été classée en l’état.
