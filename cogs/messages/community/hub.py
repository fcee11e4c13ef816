"""The hub's message, its private choice of a game, and the offer of an open seat."""

from collections.abc import Sequence

from msgspec import structs

from cogs.runtime.control_ids import Control
from cogs.runtime.message import Item, Message, Style, button
from cogs.runtime.table_view import TableView
from render.registry import PRESENTERS
from render.words import Words
from rules.contract import ranked
from rules.facts import Seat

MOST_ENTRIES, LEAST_LOBBIES = 10, 5  # which leaves room for more lines and another row of buttons


def hub_message(
    words: Words, lobbies: Sequence[TableView], seats: Sequence[tuple[TableView, Seat]], count: int
) -> Message:
    """Build the hub's message from the first lobbies and open seats, of `count` in all."""
    shown_seats = seats[: MOST_ENTRIES - min(len(lobbies), LEAST_LOBBIES)]
    shown_lobbies = lobbies[: MOST_ENTRIES - len(shown_seats)]
    message = Message().text(words("hub-title"), words("hub-title.about"))
    message.row(
        button(words("hub-button.find"), Control(0, "find"), Style.success),
        button(words("hub-button.new"), Control(0, "hub", arg="new"), Style.primary),
        button(words("button-games"), Control(0, "games")),
        button(words("hub-button.learn"), Control(0, "hub", arg="learn")),
        button(words("daily-button"), Control(0, "daily")),
    )
    lines, buttons = [], list[Item]()
    for number, view in enumerate(shown_lobbies, 1):
        lines.append(f"**{number}.** {_lobby_line(view)}")
        label = words("hub-button.join", number=number, game=view.words("game-title"))
        buttons.append(button(label, view.control("sit")))
    message.text(words("hub-lobbies" if lines else "hub-lobbies.none"), *lines).row(*buttons)
    lines, buttons = [], []
    for number, (view, seat) in enumerate(shown_seats, len(shown_lobbies) + 1):
        lines += [f"**{number}.** {_link(view)} · {_progress(view, seat)}", _position(view, seat)]
        label = words("hub-button.seat", number=number, game=view.words("game-title"))
        buttons.append(button(label, view.control("seat", seat)))
    message.text(words("hub-seats") if lines else "", *lines).row(*buttons)
    more = count - len(shown_lobbies) - len(shown_seats)
    return message.text(words("hub-more", count=more) if more else "")


def which_game(words: Words, action: str) -> Message:
    """Ask which game to open a table of, or to learn."""
    message, buttons = Message().text(words(f"hub-which.{action}")), []
    for game_id, presenter in PRESENTERS.items():
        own, seats = presenter.words(words.language), presenter.game.seats
        title, about = own("game-title"), own("game-title.about")
        message.text(words("hub-game", game=title, about=about, least=seats[0], most=seats[-1]))
        buttons.append(button(title, Control(0, action, arg=game_id), Style.primary))
    return message.row(*buttons)


def seat_message(view: TableView, seat: Seat, direct: bool = False) -> Message:
    """Offer an open seat, in the hub or by DM."""
    words = view.words
    # A phone's notification would show a link's markdown.
    game = f"**{words('game-title')}** ({view.place})" if direct else _link(view)
    message = view.message(classic=direct)
    message.text(words("hub-seat-open", game=game, progress=_progress(view, seat)), _position(view, seat))
    take = view.control("dmseat" if direct else "seat", seat)
    return message.row(button(words("hub-button.take"), take, Style.success))


def _link(view: TableView) -> str:
    return f"[{view.words('game-title')}]({view.url})"


def _lobby_line(view: TableView) -> str:
    table, words = view.table, view.words
    size = table.lobby.size or view.loaded.game.seats[-1]
    parts = [_link(view), words("hub-lobby-seats", count=len(table.players), size=size)]
    parts += [words(f"pace-{table.pace}"), *[words("hints-on")] * table.hints]
    return " · ".join(parts)


def _progress(view: TableView, seat: Seat) -> str:
    """Give the round, the seat's place and the pace, from the spectator's view."""
    words, presenter, spectator = view.words, view.presenter, view.scene_for(None, ()).view
    views = [structs.replace(spectator, seat=other) for other in range(len(view.table.players))]
    progress = [presenter.progress(each) for each in views]
    parts = [f"{words('chart-rounds')} {max(1, progress[seat][0])}"]
    # A score may count private holdings, such as concealed cash, which a place would give away.
    if view.loaded.game.hand(views[seat]) is None:
        places = ranked([-figure if presenter.countdown else figure for _, figure in progress])
        key = "hub-place.level" if places.count(places[seat]) > 1 else "hub-place"
        parts.append(words(key, place=places[seat], count=len(places)))
    return " · ".join([*parts, words(f"pace-{view.table.pace}")])


def _position(view: TableView, seat: Seat) -> str:
    """Quote what the public board says of a seat."""
    lines = view.presenter.board_text(view.scene_for(None, ()))
    return next((f"-# {line}" for line in lines if line.startswith(view.words.name(seat))), "")
