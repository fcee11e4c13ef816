from rules.orders import RanOut, Stop, Wait
from rules.ssii.moves import Counter, Deal, Decline, Offer
from rules.ssii.orders import TO_THE_END, DeclineOffers
from tests.rules.ssii.table import BEGINNER, GAME, A, B, C, Table


def test_offers_are_declined_but_not_counter_offers_and_only_within_the_scope():
    table = Table()
    table.set_bench(A, BEGINNER)

    def advice(seat, span=1):
        return GAME.follow(GAME.view(table.state, seat), kept[span])

    kept = {span: GAME.lodge(GAME.view(table.state, B), DeclineOffers(span)) for span in (1, 3, TO_THE_END)}
    table.play(Offer(Deal.SELL_BEGINNER, B))
    assert (advice(B), advice(C)) == (Decline(1), Wait())
    table.play(Counter(value="4.5"), seat=B)
    assert advice(A) == Wait()
    for _ in range(3):
        table.end_turn()
    assert [advice(C, span) for span in kept] == [Stop(RanOut()), Wait(), Wait()]
