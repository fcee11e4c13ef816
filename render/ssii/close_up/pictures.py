"""Which sections the table and the panel show in each phase. The lesser ones go if room is short."""

from render import house
from render.canvas import Canvas
from render.presenter import Scene
from render.ssii import phrases
from render.ssii.close_up import accounts, cards, parts
from render.ssii.close_up.deal import deal
from render.ssii.close_up.firm import firm
from render.ssii.close_up.parts import Section, if_room, room_left
from render.ssii.close_up.town import town
from rules.ssii import events
from rules.ssii.components import BOX, halves
from rules.ssii.state import Phase, Proposal, View


def draw_table(scene: Scene[View]) -> Canvas:
    words, board = scene.words, scene.view.board
    if scene.outcome:
        return _ending(scene)
    footer, offer = parts.last_move(scene), _on_the_table(scene)
    if board.phase in (Phase.DISCARD, Phase.RESTART):
        banner = accounts.banner(_task(scene))
        return parts.sheet(scene, words("picture-title.accounts"), [banner, accounts.accounts(scene), footer])
    office, terms = firm(scene, board.active), deal(scene, offer) if offer else None
    card = None if offer else cards.played(scene)
    needed = [terms, card, office, footer]
    street = if_room(town(scene, board.active, room_left(needed)), needed)
    scores = None if offer else if_room(accounts.scores(scene), [street, *needed])
    title = _offer_title(scene, offer) if offer else words(f"picture-title.{board.phase}")
    return parts.sheet(scene, title, [terms, card, street, office, scores, footer])


def draw_panel(scene: Scene[View]) -> Canvas:
    words, board, seat = scene.words, scene.view.board, scene.view.seat
    assert seat is not None
    office, playing = firm(scene, seat), seat == board.active
    if playing and board.phase is Phase.DISCARD:
        in_full = cards.hand(scene, in_full=True)
        return parts.sheet(scene, _task(scene), [if_room(office, [in_full]) or parts.SPACE, in_full])
    hand = cards.hand(scene)
    offer = next((offer for offer in reversed(board.offers) if offer.reader == seat), None)
    terms = deal(scene, offer) if offer else None
    street: Section | None = town(scene, seat, room_left([office, hand, terms]))
    if terms and room_left([terms, street, office, hand]) < 0:
        # The table does not wait for an answer, but it does for the active player's moves.
        terms, street = (None, town(scene, seat, room_left([office, hand]))) if playing else (terms, None)
    sections = [terms, street, office, hand]
    sections.append(if_room(accounts.scores(scene), sections))
    sections.append(if_room(parts.key(words), sections))
    title = words("picture-hand", name=house.short_names(words).name(seat))
    return parts.sheet(scene, _offer_title(scene, offer) if offer and terms else title, sections)


def _on_the_table(scene: Scene[View]) -> Proposal | None:
    """The offer just made, or else one that awaits the active player. Others can lie open for a round."""
    board = scene.view.board
    made = [event.number for event in scene.last if isinstance(event, events.Offered)]
    offers = [offer for offer in board.offers if offer.number in made]
    if board.phase is Phase.ACT:
        offers = offers or [offer for offer in board.offers if offer.reader == board.active]
    return offers[-1] if offers else None


def _task(scene: Scene[View]) -> str:
    """What is asked of a player who must discard, or who may start again."""
    words, ask = scene.words, scene.awaited[0].ask
    if isinstance(ask, events.ToDiscard):
        return words("picture-task.discard", count=ask.cards)
    return words("picture-task.restart", cash=phrases.money(words, halves(BOX.starting_cash)))


def _offer_title(scene: Scene[View], offer: Proposal) -> str:
    return scene.words(f"picture-title.{'counter' if offer.counters else 'offer'}", number=offer.number)


def _ending(scene: Scene[View]) -> Canvas:
    assert scene.outcome
    words, winners = scene.words, scene.outcome.winners
    name = house.short_names(words, 300).name(winners[0]) if len(winners) == 1 else ""
    banner = accounts.banner(words("picture-wins", name=name, count=1 if name else 2))
    return parts.sheet(scene, words("picture-title.over"), [banner, accounts.final_count(scene)])
