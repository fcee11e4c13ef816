import pytest

from host.records import Status
from rules.forms import values_of
from rules.ssii.components import BATCH
from rules.ssii.moves import Accept, Break, BuyCard, Counter, Deal, Discard, End, Offer, SellCard
from rules.ssii.state import Phase
from tests.cogs.actions import Action
from tests.cogs.club import open_club
from tests.cogs.ways import by_chat, by_controls, by_slash, play, tap


async def board(club):
    return (await club.loaded()).state.board


async def seated(club):
    """The people and their seats, in turn order."""
    loaded = await club.loaded()
    first, count = loaded.state.board.first, len(loaded.table.players)
    seats = [(first + offset) % count for offset in range(count)]
    return [(next(p for p in club.people if p.id == loaded.table.people[seat]), seat) for seat in seats]


@pytest.mark.exhaustive
async def test_a_whole_game_with_a_contract_by_controls_alone(club):
    club.skip_pictures()
    await club.start("ssii", people=2, length=4)
    (first, _), (second, partner) = await seated(club)
    await by_controls(club, first, Offer(Deal.BORROW_BEGINNER, partner, rounds=2))
    assert club.table().pinged == [second.id] and "lends a beginner" in club.table().text
    await by_controls(club, second, Counter(each="1.5"))
    await by_controls(club, first, Accept())
    loaded = await play(club, by_controls)
    assert loaded.table.status is Status.FINISHED and "agreed rounds are over" in club.table().text
    story = "\n".join(message.text for message in club.messages())
    assert story.count("pays $1.50 to") == 2 and "Contract 2 is complete" in story


@pytest.mark.parametrize("way", [by_slash, by_chat])
async def test_typed_play_in_french(club, way):
    club.skip_pictures()
    club.locale = club.server_locale = "fr"
    await club.start("ssii", people=2)
    (first, _), (_, partner) = await seated(club)
    await way(club, first, Offer(Deal.SELL_BEGINNER, partner, value="2.5"))
    await play(club, way, moves=16)
    assert (await board(club)).firms[partner].signed == 1


async def test_a_usual_contract_takes_at_most_five_taps_and_never_holds_up_the_table(club):
    club.skip_pictures()
    await club.start("ssii", people=4)
    (first, active), (second, _), _, (_, last) = await seated(club)
    card = (await club.loaded()).state.hands[active][-1]
    assert await by_controls(club, first, SellCard(card, last)) == 5
    assert await by_controls(club, first, Offer(Deal.BUY_BEGINNER, last)) == 4
    assert await by_controls(club, second, Offer(Deal.LEND_BEGINNER, active)) == 4
    while (await board(club)).active == active:
        loaded = await club.loaded()
        await by_controls(club, first, loaded.game.fallback(loaded.game.view(loaded.state, active)))
    assert len((await board(club)).offers) == 2


async def test_every_term_can_be_changed_and_a_new_object_brings_its_own_price(club):
    club.skip_pictures()
    await club.start("ssii", people=2)
    (first, _), (_, partner) = await seated(club)
    sheet = await club.click(
        first, await club.click(first, club.table(), "Offer a contract"), "Lend a beginner"
    )
    assert {"Each round: $0.50", "On delivery: $0"} <= set(sheet.labels)
    sheet = await club.click(first, await club.click(first, sheet, "Object"), "Sell a beginner")
    assert "On delivery: $6" in sheet.labels
    sums = {"signing": "1", "value": "2", "each": "2.5", "term": "3", "penalty": "4", "their_penalty": "5"}
    await by_controls(club, first, Offer(Deal.SELL_BEGINNER, partner, rounds=5, delay=2, **sums))
    assert "Starts in round 3, ends in round 8" in club.table().text
    assert "$1 at signing, $2 on delivery, $2.50 each round and $3 at term" in club.table().text.replace(
        ", and", " and"
    )


async def test_a_promise_is_text_that_stays_out_of_the_state_and_can_be_broken(club):
    club.skip_pictures()
    await club.start("ssii", people=2)
    (first, _), (second, partner) = await seated(club)
    await by_controls(club, first, Offer(Deal.PROMISE, partner, text=1), {"text": "no **golf** @everyone"})
    await by_controls(club, second, Counter(value="2"))
    await by_controls(club, first, Accept())
    assert "no \\*\\*golf\\*\\* @\u200beveryone" in (await club.slash(club.people[4], "ssii contracts")).text
    assert "everyone" not in repr((await club.loaded()).state)
    assert await by_controls(club, second, Break()) == 3
    assert "breaks contract 2, and pays $2" in club.table().text


async def test_chances_warnings_and_the_private_hand(club):
    await club.start("ssii", people=2)
    (first, seat), _ = await seated(club)
    assert "Interview beginner (50%)" in club.table().labels
    assert "not kept your appointment" in (await club.click(first, club.table(), "End my actions")).text
    assert (await board(club)).phase is Phase.ACT
    panel, [direct] = await club.click(first, club.table(), Action.PANEL), club.dms(first)
    assert (
        panel.private and (await panel.files()).keys() == {"hand.png"} and "hand.png" in await direct.files()
    )
    assert "Opening cash" in (await club.slash(first, "ssii accounts", name="AB"[seat])).text


async def test_a_card_sale_typed_in_public_is_not_played(club):
    club.skip_pictures()
    await club.start("ssii", people=2)
    (first, _), _ = await seated(club)
    assert await club.say(first, f"{club.mention} sell-card 1")
    assert not (await board(club)).offers


@pytest.mark.parametrize("fate", ["kept", "sold", pytest.param("discarded", marks=pytest.mark.exhaustive)])
async def test_nothing_public_changes_when_only_a_hidden_card_does(tmp_path, monkeypatch, fate):
    async def record(card):
        async with open_club(tmp_path / card, monkeypatch) as club:
            began = club.now
            await club.lobby("ssii", people=3)
            game = (await club.loaded()).game
            deal, seen = game.deal, []

            def dealt(*args):
                step = deal(*args)
                pile, hand = step.state.pile, step.state.hands[step.state.board.first]
                # Enough cards to force a discard. The other of the pair lies at the bottom of the pile.
                hand.append(pile.pop(next(i for i, c in enumerate(pile) if c in BATCH and c not in pair)))
                hand.append(card)
                for name in pair:
                    pile.remove(name)
                pile += [name for name in pair if name != card]
                return step

            async def act(person, move):
                await by_controls(club, person, move)
                seen.append(await club.table().files())

            club.monkeypatch.setattr(game, "deal", dealt)
            await club.click(club.people[0], club.table(), Action.START)
            (first, seller), (second, buyer), (third, _) = await seated(club)
            if fate == "sold":
                await act(first, SellCard(card, buyer))
                await act(second, Counter(value="1"))
                seen.append((await club.slash(third, "ssii contracts")).text)
                await act(first, Accept())
            await act(first, End())
            await act(first, End())
            discards = 0
            while (loaded := await club.loaded()).state.board.active == seller:
                other_card = next(name for name in loaded.state.hands[seller] if name not in pair)
                await act(first, Discard(card if fate == "discarded" and not discards else other_card))
                discards += 1
            panel = await club.click(third, club.table(), Action.PANEL)
            seen += [panel.text, panel.labels, await panel.files(), (await club.slash(third, "log")).text]
            held = [sorted(loaded.state.hands[seat]) for seat in (seller, buyer)]
            assert club.now == began
            return club.public_requests(), seen, held[fate == "sold"], loaded.state.pile

    # One that needs a target and one that does not, so that their forms differ too.
    pair = ("golf", "small-ad")
    *one, one_held, one_pile = await record(pair[0])
    *other, other_held, other_pile = await record(pair[1])
    assert one_pile != other_pile and (one_held != other_held) == (fate != "discarded")
    assert one == other


async def test_a_card_is_bought_by_the_controls_and_never_named_in_public(club):
    club.skip_pictures()
    await club.start("ssii", people=2)
    (first, seat), (second, partner) = await seated(club)
    card = (await club.loaded()).state.hands[partner][-1]
    await by_controls(club, first, BuyCard(card, partner))
    assert "sells a card" in club.table().text
    await by_controls(club, second, Accept())
    assert (await club.loaded()).state.hands[seat][-1] == card


async def test_a_promise_reads_as_typed_before_it_is_sent(club):
    club.skip_pictures()
    await club.start("ssii", people=2)
    (first, _), (_, partner) = await seated(club)
    loaded = await club.loaded()
    move = Offer(Deal.PROMISE, partner, text=1)
    form = loaded.game.form_for(loaded.state, 1 - partner, Offer, values_of(move))
    wanted, texts, shown = values_of(form.make(values_of(move))), {"text": "No golf"}, club.table()
    while texts:
        shown = await tap(club, first, shown, form, wanted, texts)
    assert "No golf" in shown.text and "(no text)" not in shown.text + "".join(shown.labels)
    modal = await club.click(first, shown, Action.TYPE)
    shown = await club.submit(first, modal, shown, value="No tennis")
    assert "No tennis" in shown.text and any("No tennis" in label for label in shown.labels)
    await club.click(first, shown, Action.SEND)
    assert "No tennis" in club.table().text
