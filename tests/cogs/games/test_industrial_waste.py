import json
import re

import pytest

from cogs.moves.controls import warnings
from cogs.moves.lines import read_at
from host.records import Status
from rules.contract import Step
from rules.industrial_waste import events
from rules.industrial_waste.components import Rule
from rules.industrial_waste.moves import Bid, Grow, Innovate, Negotiate, Sell, Side, Take, Vote
from rules.industrial_waste.orders import Bidding, PriceMaterials
from tests.cogs.actions import Action
from tests.cogs.club import open_club
from tests.cogs.ways import by_chat, by_controls, by_slash, order_by_controls, play
from tests.rules.industrial_waste.positions import GAME, WASTE, each, position, variant
from tests.rules.industrial_waste.positions import play as played


async def sit_down(club, state):
    """Start a table at a position."""
    seats = len(state.board.factories)
    await club.lobby(GAME.id, seats)
    club.monkeypatch.setattr(GAME, "deal", lambda *_: Step(GAME.copy(state), [events.RoundBegan(1, 0)]))
    await club.click(club.people[0], club.table(), Action.START)
    return club.people[:seats]


async def state_of(club):
    return (await club.loaded()).state


async def say(club, person, text):
    return await club.say(person, f"{club.mention} {text}")


@pytest.mark.parametrize(
    ("language", "options", "parts"),
    [
        ("en-US", {}, r"= growth \d+ \+ innovations \d+ \+ cash \d+ \(half of {} M\)"),
        ("fr", {"variant": True}, r"= croissance \d+ \+ innovations \d+ \+ argent \d+ \(la moitié de {} M\)"),
    ],
    ids=["plain", "variant"],
)
@pytest.mark.exhaustive
async def test_a_whole_game_by_controls_alone(club, language, options, parts):
    club.skip_pictures()
    club.locale = club.server_locale = language
    await club.start(GAME.id, people=1, computers=1, **options)
    loaded = await play(club, by_controls)
    assert loaded.table.status is Status.FINISHED and GAME.outcome(loaded.state).by_rules
    assert all(re.search(parts.format(cash), club.table().text) for cash in each(loaded.state, "cash"))
    assert any("🗳️" in message.text for message in club.messages()) == bool(options)


@pytest.mark.exhaustive
@pytest.mark.parametrize("way", [by_controls, by_slash, by_chat])
async def test_a_whole_variant_game_of_random_moves_with_a_computer(club, way):
    club.skip_pictures()
    await club.start(GAME.id, people=1, computers=1, variant=True)
    assert (await play(club, way, level="random")).table.status is Status.FINISHED


async def test_the_lobby_chooses_the_proposals_and_a_lot_takes_one_tap(club):
    await club.start(GAME.id, variant=True, proposals=(Rule.AUCTIONS, Rule.TAX))
    before = await state_of(club)
    assert before.board.options.proposals == (Rule.AUCTIONS, Rule.TAX)
    await club.click(await club.awaited(), club.table(), "Lot 2: ")
    assert (await state_of(club)).board.lots[1].taker == before.board.first


async def test_the_panel_and_the_dm_show_cash_the_score_and_why_a_card_cannot_be_played(club):
    club.skip_pictures()
    ann, *_ = await sit_down(club, position("production growth", materials=3, cash=37))
    panel = await club.click(ann, club.table(), Action.PANEL)
    for private in (panel, club.dms(ann)[-1]):
        assert "Your cash: 37 M. Your score if the game ended now: 35." in private.text
        assert "needs 5 materials; you have 3" in private.text
    assert "needs 5 materials; you have 3" in (await say(club, ann, "produce")).text
    assert "37" not in re.sub(r"`\w+`|<@\d+>", "", club.table().text)


@pytest.mark.parametrize(
    ("state", "label", "warning"),
    [
        (position("production", waste=4), "Produce", "your waste to 9, in the yellow"),
        (position("production", waste=9), "Produce", "your waste to 14, in the red"),
        (variant("production", waste=8), "Produce", "the common waste to 13, in the yellow"),
        (
            position("innovation", cash=3),
            "Innovate: waste",
            "costs 5 M and you have 3 M. You would borrow 10",
        ),
        (position("innovation", cash=6), "Innovate: waste", "leave you 1 M, and this round’s wages are 5 M"),
        (position("growth", growth=19), "Grow", "Reaching 20 ends the game"),
    ],
    ids=["yellow", "red", "common", "loan", "wages", "end"],
)
async def test_a_risky_move_asks_first_in_private(club, state, label, warning):
    club.skip_pictures()
    ann, *_ = await sit_down(club, state)
    asked = await club.click(ann, club.table(), label)
    assert asked.private and warning in asked.text and await state_of(club) == state
    await club.click(ann, asked, Action.SURE)
    assert each(await state_of(club), "cards")[0] == []


async def test_a_loan_out_of_turn_asks_first_is_taken_once_and_spoils_no_button(club):
    club.skip_pictures()
    ann, bob, _ = await sit_down(club, position("growth"))
    anns_panel = await club.click(ann, club.table(), Action.PANEL)
    asked = await club.click(bob, await club.click(bob, club.table(), Action.PANEL), "Borrow")
    sure = asked.find(Action.SURE)
    await club.click_gone(bob, await club.click(bob, asked, sure), sure)
    await club.click(ann, anns_panel, "Grow")
    state = await state_of(club)
    assert each(state, "loans") == [0, 1, 0] and each(state, "growth") == [15, 14, 14]


async def test_with_open_cash_the_board_shows_it_and_chat_asks_only_those_who_are_short(club):
    club.skip_pictures()
    state = position("innovation", "innovation", cash=37, options=GAME.options_form.kind(open_cash=True))
    state.board.factories[1].cash = 2
    ann, bob, _ = await sit_down(club, state)
    assert "cash 37 M" in (await club.slash(bob, "board", text=True)).text and not club.dms(ann)
    assert await say(club, ann, "innovate waste") is None
    assert (await say(club, bob, "innovate waste")).labels == ["Confirm"]


@pytest.mark.parametrize(("cash", "asked"), [(2, True), (37, False)])
async def test_a_payment_typed_in_the_channel_takes_one_tap_by_its_author(club, cash, asked):
    club.skip_pictures()
    ann, bob, _ = await sit_down(club, position("innovation growth", "innovation", cash=cash))
    reply = await say(club, ann, "innovate waste")
    assert "Only the move’s author" in (await club.click(bob, reply, "Confirm")).text
    answer = await club.click(ann, reply, "Confirm")
    assert ("You would borrow" in answer.text) == asked
    assert each(await state_of(club), "cash")[0] == (cash if asked else cash - 5)
    if asked:
        await club.click(ann, answer, Action.SURE)
    assert "out of date" in (await club.click(ann, reply, "Confirm")).text


class Watcher:
    """Collects all that the channel, a spectator and one rival can see."""

    def __init__(self, club, rival):
        self.club, self.rival, self.seen = club, rival, []

    async def look(self):
        club, spectator = self.club, self.club.people[5]
        private = [
            await club.slash(spectator, "board", text=True),
            await club.slash(spectator, "log"),
            await club.slash(self.rival, "log"),
            await club.slash(self.rival, "hand"),
        ]
        for message in [*club.messages(), *club.dms(self.rival), *private]:
            self.seen.append(
                (_without_ids([message.text, message.raw.components]), message.pinged, await message.files())
            )

    @property
    def record(self):
        return self.seen, _without_ids(self.club.public_requests())


def _without_ids(content):
    """Message ids also count private messages, which Discord's do not reveal; stamps are random."""
    return re.sub(r'\d{17,}|"id": \d+|sent-\d+', "", json.dumps(content, ensure_ascii=False))


async def test_nothing_public_changes_when_only_one_players_cash_does(tmp_path, monkeypatch):
    async def record(cash):
        async with open_club(tmp_path / str(cash), monkeypatch) as club:
            state = variant("innovation advisor production negotiation", "materials staff", cash=cash)
            state.board.factories[0].materials, state.board.common_waste = 3, 4
            ann, bob, cleo = await sit_down(club, state)
            watcher, reasons = Watcher(club, bob), []

            async def typed(text):
                reply = await say(club, ann, text)
                assert reply.labels == ["Confirm"]
                view = await club.view(1, "en", ann)
                draft = read_at(view, text).move
                reasons.append(" ".join(warnings(view, draft.kind(**draft.values))))
                assert " M" not in (await club.click(bob, reply, Action.WHY)).text

            await watcher.look()
            for text in ("innovate waste staff", "innovate waste", "negotiate tax clean"):
                await typed(text)
            for text in ("produce", "repay", "borrow", "grow", "innovate waste 3", "bid 3"):
                assert await say(club, ann, text)
            for text in ("innovate waste staff?", "maybe innovate", "repay?", "innovate waste for 10"):
                assert await say(club, ann, text)
            await by_controls(club, ann, Innovate(WASTE))  # the poorer Ann is asked to confirm
            await by_controls(club, bob, Sell())
            assert await say(club, cleo, "bid 2!") is None
            await watcher.look()
            assert await say(club, ann, "bid 30?")
            for text in ("raise", "bid 30"):
                await typed(text)
            assert "stop at 50" in (await say(club, ann, "bid 51")).text
            await by_slash(club, ann, Bid(30))
            await watcher.look()  # Bob could now make Ann borrow by passing, and must not know it
            assert await say(club, bob, "bid 31!") is None
            await club.click(cleo, club.table(), "Grow")
            assert await say(club, ann, "negotiate tax clean!") is None
            await by_controls(club, ann, Vote(Side.FOR))
            await watcher.look()
            assert each(await state_of(club), "cash")[0] == cash - 6
            return watcher.record, reasons

    (poor, poor_reasons), (rich, rich_reasons) = await record(6), await record(60)
    assert poor == rich
    assert ["borrow" in reason for reason in poor_reasons] == [True, True, False, True, True]
    assert not any("borrow" in reason for reason in rich_reasons)


async def test_nothing_public_changes_when_only_one_secret_vote_does(tmp_path, monkeypatch):
    async def record(name, ballot, typed):
        async with open_club(tmp_path / name, monkeypatch) as club:
            state, _ = played(variant("negotiation bribery"), Negotiate(Rule.TAX))
            ann, bob, cleo = await sit_down(club, state)
            watcher = Watcher(club, bob)
            assert club.table().labels[:2] == ["Vote for", "Vote against"]
            assert "secret" in (await say(club, ann, typed)).text and not (await state_of(club)).ballots
            await by_controls(club, ann, ballot)
            await by_controls(club, bob, Vote(Side.AGAINST))
            assert "Ready: **Ann** and **Bob**" in club.table().text
            await watcher.look()
            before_the_count = watcher.record
            await club.say(cleo, "vote for", "dm")
            return before_the_count, club.table().text

    aye, passed = await record("for", Vote(Side.FOR, bribe=True), "vote for bribe")
    nay, failed = await record("against", Vote(Side.AGAINST), "vote against")
    assert aye == nay
    assert "**Ann**: 3 votes for, one of them bought" in passed and "5 for, 2 against" in passed
    assert "2 for, 4 against" in failed


async def test_orders_are_offered_with_a_lot_and_one_short_of_cash_stops_in_private(club):
    club.skip_pictures()
    deck = "production growth growth materials staff staff innovation advisor recycling"
    ann, bob = await sit_down(club, played(position("growth", "", seats=2, deck=deck), Grow())[0])
    page = await club.click(bob, club.table(), "Lot 1: ")
    since = len(club.env.http_requests)
    for label in ("Queue my cards…", "Auction materials", "Produce (+14 M", "Keep Innovation"):
        page = await club.click(bob, page, label)
    assert "Round 2, a card each turn: Auction materials → Produce → Keep" in " ".join(page.text.split())
    page = await order_by_controls(club, ann, PriceMaterials(6, Bidding.FULL))
    assert "Round 2, in every sale of materials: bid 3 M each" in page.text
    assert club.public_requests(since) == []
    await by_controls(club, ann, Take(2))
    assert (await club.awaited()).id == ann.id and "bid once for 5 materials" in club.table().text
    assert "would cost 15 M and you have 10 M" in (await club.slash(ann, "hand")).text
    assert not re.search("10 M|15 M|[Oo]rder", "".join(m.text for m in club.messages() if not m.private))
