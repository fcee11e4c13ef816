from rules.ssii.moves import Deal, Decline, Offer
from rules.ssii.orders import DeclineOffers
from tests.cogs.actions import Action
from tests.cogs.tables.test_clocks import pings, setting
from tests.cogs.ways import by_controls, order_by_controls, play


async def seated(club):
    club.skip_pictures()
    await club.start("ssii")
    active = await club.awaited()
    [(seat, other)] = [(seat, person) for seat, person in enumerate(club.people[:2]) if person != active]
    return active, other, Offer(Deal.PROMISE, seat, text=1)


async def test_offers_ping_once_for_each_sender_in_a_turn(club):
    active, other, offer = await seated(club)
    await by_controls(club, active, offer, {"text": "Lunch"})
    await by_controls(club, other, Decline())
    await by_controls(club, active, offer, {"text": "Dinner"})
    assert pings(club).count(other.id) == 1 and "Dinner" in club.table().text


async def test_a_late_answer_pings_the_author_and_a_new_turn_allows_a_new_ping(club):
    active, other, offer = await seated(club)
    for person in (active, other):
        await setting(club, person, "pings", "every")
    await by_controls(club, active, offer, {"text": "Lunch"})
    await club.wait(2 * 3600)
    await by_controls(club, other, Decline())
    assert club.table().pinged == [active.id]
    while await club.awaited() == active:
        await play(club, by_controls, moves=1)
    count = pings(club).count(other.id)
    await by_controls(club, active, offer, {"text": "Dinner"})
    assert pings(club).count(other.id) == count + 1


async def test_an_order_declines_an_offer_with_no_ping(club):
    active, other, offer = await seated(club)
    await order_by_controls(club, other, DeclineOffers(1))
    await by_controls(club, active, offer, {"text": "Lunch"})
    assert not (await club.loaded()).state.board.offers and other.id not in pings(club)


async def test_a_games_pages_are_reached_from_the_panel(club):
    active, *_ = await seated(club)
    page = await club.click(active, await club.slash(active, "hand"), "Look up")
    await club.click(active, page, "Cards")
    [(control, part), *_] = [(c, part) for c, part in page.controls if c.action == Action.PAGE]
    title = part["options"][3]["value"]
    assert title in (await club.choose(active, page, control.id, title)).text
