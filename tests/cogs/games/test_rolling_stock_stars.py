import pytest

from host.records import Status
from rules.contract import Step
from rules.rolling_stock_stars import moves
from rules.rolling_stock_stars.orders.kinds import FloatAhead, NoDeals, PayAhead
from rules.rolling_stock_stars.state import Stance
from tests.cogs.actions import Action
from tests.cogs.club import open_club
from tests.cogs.ways import by_chat, by_controls, by_slash, order_by_controls, play
from tests.render.layout import LONG_NAMES
from tests.rules.rolling_stock_stars.positions import GAME, Table, corp, player
from tests.rules.rolling_stock_stars.replay import fullest


async def start_from(club, state, where=None):
    club.monkeypatch.setattr(GAME, "deal", lambda *_: Step(state, []))
    await club.start(GAME.id, people=len(state.board.players), where=where)
    seats = (await club.loaded(where)).table.people
    return [next(person for person in club.people if person.id == seats[seat]) for seat in sorted(seats)]


@pytest.mark.exhaustive
async def test_a_whole_game_by_controls_alone(club):
    club.skip_pictures()
    await club.start(GAME.id, people=1, computers=1)
    loaded = await play(club, by_controls)
    assert loaded.table.status is Status.FINISHED and "wins!" in club.table().text


async def test_turns_by_slash_commands_and_by_chat_in_french(club):
    club.skip_pictures()
    club.locale = club.server_locale = "fr"
    await club.start(GAME.id, people=2)
    await play(club, by_slash, moves=12)
    assert (await play(club, by_chat, moves=12)).state.board.corps


async def test_a_deal_is_proposed_countered_and_accepted_by_a_player_who_was_done(club):
    club.skip_pictures()
    ann, bob, _ = await start_from(
        club, Table(3, player(DA=1), player(0, "PR"), DA=corp(10, 30, "MHE", 0)).state
    )
    await club.click(bob, club.table(), "Done dealing")
    await by_controls(club, ann, moves.Acquire("PR", "DA", 12))
    assert "an offer in Rolling Stock Stars: DA offers 12" in club.table().text
    await by_controls(club, bob, moves.Counter(22))
    panel = await club.click(ann, club.table(), Action.PANEL)
    assert "PR is offered to DA for 22" in panel.text
    await club.click(ann, panel, "Accept: PR to DA for 22 (synergy +1")
    assert (await club.loaded()).state.board.players[1].cash == 22


async def test_answers_are_offered_once_done_with_deals_and_are_played_in_secret(club):
    club.skip_pictures()
    table = Table(3, player(20, "WT", DA=1), player(0, "BY"), DA=corp(14, 20, "MHE", 0))
    ann, bob, _ = await start_from(club, table.state)
    offered = await club.click(ann, club.table(), "Done dealing")
    assert offered.labels[:3] == ["Dividend of DA…", "Issue of DA…", "IPO of WT…"]
    assert "Close nothing that earns money" not in offered.labels
    since = len(club.env.http_requests)
    await club.click(ann, await club.click(ann, offered, "Issue of DA"), "DA does not issue")
    await order_by_controls(club, ann, PayAhead("DA", 2, strict=True))
    listed = await order_by_controls(club, ann, FloatAhead("WT", True, "PR", 12))
    assert "Turn 2: DA pays 2 a share (2 for you), only if its price is then 14." in listed.text
    assert club.public_requests(since) == []
    await by_controls(club, bob, moves.Done())
    await by_controls(club, bob, moves.Pass())
    assert (await club.loaded()).state.board.corps["PR"].price == 12
    assert "paying 1 for 1 share. That is now settled." in (await club.slash(ann, "hand")).text


async def test_the_likely_bids_are_buttons(club):
    club.skip_pictures()
    ann, *_ = await start_from(club, Table(1, player(30), player(30), offer="BME MHE").state)
    step = await club.click(ann, club.table(), "Auction MHE")
    await club.click(ann, step, "Auction MHE at 9 (earns +2, leaves you 21)")
    assert "the top bid for MHE is 9" in club.table().text


async def test_a_sale_into_bankruptcy_asks_first(club):
    club.skip_pictures()
    ann, *_ = await start_from(club, Table(1, player(9, "BME", DA=1), DA=corp(5, 0, "MHE", 0)).state)
    asked = await club.click(ann, club.table(), "Sell a share of DA (0, bankrupt)")
    assert "DA will go bankrupt" in asked.text and (await club.loaded()).state.board.corps
    await club.click(ann, asked, Action.SURE)
    assert not (await club.loaded()).state.board.corps


async def test_cards_are_looked_up_with_autocomplete(club):
    await club.start(GAME.id, people=2)
    ann = club.people[0]
    [suggestion] = await club.suggest(ann, "rss company", "name", "eurot")
    for page, name, said in (
        ("company", suggestion["value"], "Synergy partners"),
        ("company", "b", "chemins de fer belges"),
        ("corporation", "s", "Synergistic"),
        ("player", "bob", "**Bob**: cash 30"),
    ):
        card = await club.slash(ann, f"rss {page}", name=name)
        assert said in card.text and await card.files()
    assert "Net worth" in (await club.slash(ann, "rss ledger")).text


async def test_the_fullest_positions_fit_discord_in_french_with_six_long_names(tmp_path, monkeypatch):
    """The club checks every request against Discord's limits as it closes."""
    async with open_club(tmp_path, monkeypatch, [name.display[:32] for name in LONG_NAMES[:6]]) as club:
        club.skip_pictures()
        club.locale = club.server_locale = "fr"
        for number, (state, _) in enumerate(fullest()[:3]):
            where = club.guild.create_text_channel(f"table-{number}")
            people = await start_from(club, state, where)
            for seat in {decision.seat for decision in GAME.awaited(state)}:
                panel = await club.click(people[seat], club.table(where), Action.PANEL)
                assert any(control.form for control, _ in panel.controls)
            twin = await club.slash(people[0], "board", where, text=True)
            assert "Investisseur étranger : argent" in twin.text and "…" not in twin.text


async def test_the_most_proposals_fit_one_message_and_one_panel(tmp_path, monkeypatch):
    state = GAME.copy(next(state for state, _ in fullest() if state.board.bargaining))
    board = state.board
    for corporation in board.corps.values():
        corporation.cash = 200
    for person in board.players:
        person.stance = Stance.BUSY
    for seat in range(6):
        for _ in range(3):
            taken = {(one.company, one.corp) for one in state.board.bargaining.proposals}
            forms = [form for form in GAME.forms(GAME.view(state, seat), seat) if not form.blocked]
            wanted = (move for form in forms if form.kind is moves.Acquire for move in form.moves())
            for move in wanted:
                if (move.company, move.corp) not in taken and state.board.holder(move.company)[0] not in (
                    seat,
                    None,
                ):
                    state = GAME.play(state, seat, move, None).state
                    break
    assert len(state.board.bargaining.proposals) >= 9
    async with open_club(tmp_path, monkeypatch, [name.display[:32] for name in LONG_NAMES[:6]]) as club:
        club.skip_pictures()
        club.locale = club.server_locale = "fr"
        for person in await start_from(club, state):
            assert await club.click(person, club.table(), Action.PANEL)
        assert club.table().text.count("peut répondre") == len(state.board.bargaining.proposals)


async def test_an_order_that_plays_at_once_leads_on_to_the_next_decision(club):
    club.skip_pictures()
    table = Table(3, player(20, "WT", DA=1), player(0), DA=corp(14, 20, "MHE", 0))
    ann, *_ = await start_from(club, table.state)
    shown = await order_by_controls(club, ann, NoDeals())
    assert "Choose what DA pays" in shown.text and any(label.startswith("Pay 0") for label in shown.labels)


async def test_a_bare_figure_and_a_buttons_words_are_moves_in_chat(club):
    club.skip_pictures()
    await club.start(GAME.id, people=2)
    company = (await club.loaded()).state.board.available[0]
    for text in (f"auction {company}", "25", "Leave the auction"):
        assert await club.say(await club.awaited(), f"{club.mention} {text}") is None
    assert f"wins {company} for 25" in club.table().text


async def test_prices_that_would_be_a_wall_of_buttons_are_a_list(club):
    club.skip_pictures()
    ann, *_ = await start_from(club, Table(3, player(DA=1), player(0, "PR"), DA=corp(10, 17, "MHE", 0)).state)
    shown = await club.click(ann, club.table(), Action.PANEL)
    [prices] = [part["options"] for _, part in shown.controls if "options" in part]
    assert [option["label"] for option in prices] == [f"DA offers {n} for PR" for n in range(10, 18)]
    assert "income" in prices[0]["description"] and not any("offers" in label for label in shown.labels)
