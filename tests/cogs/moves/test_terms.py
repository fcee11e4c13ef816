"""Editing several fields of a sheet in one modal, and the button for a range's usual amount."""

from cogs.runtime.context import walk
from cogs.runtime.control_ids import unpack
from rules.ssii.moves import Counter, Deal, Offer
from tests.cogs.actions import Action
from tests.cogs.moves.test_offers import seated
from tests.cogs.ways import by_controls, play


def inputs(opened):
    return {part["custom_id"]: part.get("value") or "" for part in walk(opened.modal) if "custom_id" in part}


def terms(sheet):
    return next(unpack(Counter, c.values) for c, _ in sheet.controls if c.action == Action.SEND)


async def counter_sheet(club, person):
    return await club.click(person, await club.slash(person, "hand"), "Counter")


async def edit(club, person, sheet, **typed):
    opened = await club.click(person, sheet, "✏️")
    assert len(inputs(opened)) == 5
    return await club.submit(person, opened, sheet, **inputs(opened) | typed)


async def test_a_counter_offer_of_three_terms_takes_four_taps_from_the_panel(club):
    active, other, offer = await seated(club)
    await by_controls(club, active, Offer(Deal.BORROW_BEGINNER, offer.partner, rounds=2))
    sheet = await counter_sheet(club, other)
    sheet = await edit(club, other, sheet, rounds="4", signing="$1", each=" 2,5 ")
    await club.click(other, sheet, "Confirm")
    [offer] = (await club.loaded()).state.board.offers
    assert (offer.counters, offer.terms.rounds) == (1, 4)
    assert "$1 at signing" in club.table().text and "$2.50 each round" in club.table().text


async def test_a_price_that_its_menu_does_not_list_can_be_typed_there(club):
    active, _, offer = await seated(club)
    await by_controls(club, active, Offer(Deal.BORROW_BEGINNER, offer.partner, signing="3.5"))
    assert "$3.50 at signing" in club.table().text


async def test_a_bad_term_is_named_and_the_others_are_kept(club):
    active, other, offer = await seated(club)
    await by_controls(club, active, offer, {"text": "Lunch"})
    sheet = await counter_sheet(club, other)
    before = terms(sheet)
    assert terms(await edit(club, other, sheet)) == terms(await edit(club, other, sheet, value="")) == before
    sheet = await edit(club, other, sheet, text="Dinner", rounds="99", delay="soon", value="3")
    faults = [line for line in sheet.text.splitlines() if line.startswith("⚠️")]
    assert len(faults) == 2 and "**Duration**" in faults[0] and "99" in faults[0] and "soon" in faults[1]
    assert "Dinner" in sheet.text and terms(sheet) == before | {"value": "3", "text": terms(sheet)["text"]}


async def test_the_least_raise_takes_one_tap(club):
    club.skip_pictures()
    await club.start("rolling-stock-stars", people=3)
    while not (lot := (await club.loaded()).state.board.lot):
        await play(club, by_controls, moves=1)
    [least] = [c for c, _ in club.table().controls if c.action == Action.TAP and c.values]
    await club.click(await club.awaited(), club.table(), least.id)
    assert (await club.loaded()).state.board.lot.bid == lot.bid + 1
