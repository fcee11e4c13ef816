"""A line typed in private, by DM or `/move`: its moves in order, or else the moves that it may mean."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from cogs.messages import panel
from cogs.messages.forms import FormControls
from cogs.messages.help import help_message
from cogs.messages.offers import add_offers, offer_control
from cogs.messages.table import awaited_lines
from cogs.moves import controls
from cogs.moves.typed import carry_on, judge, running_view, which_table
from cogs.runtime.context import Context
from cogs.runtime.control_ids import Control, unpack
from cogs.runtime.message import Item, Message, button
from cogs.runtime.slash.commands import MOST_TABLES, no_table, table_line
from cogs.runtime.table_view import TableView
from host.people.replies import PrivateReply
from host.tables.moves import open_form
from notation import Draft, labels
from notation.chat import Offer, Position
from notation.lines import Line, read_line
from notation.refusals import IsAQuestion
from render.names import shorten
from rules.facts import Illegal, Refusal, Refused, Unreadable


class NothingToConfirm(Refusal):
    public = True


def read_at(view: TableView, text: str, following: bool = False, public: bool = False) -> Line:
    """Read a player's line. If `public`, weigh it only against what a spectator knows."""
    scene = view.scene_for(None, view.recent) if public else view.scene
    mentions = {user_id: seat for seat, user_id in view.table.owners.items()}
    position = Position(
        view.presenter, scene, view.loaded.seat, (view.words.language, view.table.language), mentions
    )
    return read_line(position, labels.without_effect(view.presenter, scene, text), following)


def decision_of(view: TableView) -> str:
    """Name the reader's present decision at a table, so that an edit or a "confirm" cannot reach the next."""
    table, seat, awaited = view.table, view.loaded.seat, view.loaded.awaited
    keys = [decision.key for decision in awaited if decision.seat == seat] or [each.key for each in awaited]
    name = repr((table.undos, table.players[seat].moves, keys)).encode()
    return f"{table.id}:{hashlib.blake2b(name, digest_size=6).hexdigest()}"


def why_not(view: TableView, line: Line) -> Refused:
    """The rules' reason for not playing a line, or else the reader's."""
    try:
        if line.tried:
            judge(view, line.tried)
    except Refused as refused:
        return refused
    assert line.unread
    return Unreadable(line.unread)


def kept_offers(view: TableView, control_ids: Sequence[str]) -> list[Offer]:
    """Those of a kept reply's moves that can still be made."""
    found = []
    for control in filter(None, map(Control.parse, control_ids)):
        with suppress(Refused):
            form = open_form(view.loaded, control.form, control.undos)
            values = form.advance(unpack(form.kind, control.values))[0]
            found.append(Offer(form, values, whole=control.action != "pick"))
    return found


async def awaiting_confirmation(ctx: Context, view: TableView, offered_too: bool) -> Line | None:
    """The move that the reader's last line left waiting for a yes, with the rest of that line."""
    reply = await ctx.host.replies.last(view.table.id, ctx.person)
    if reply is None or decision_of(view) not in reply.decisions:
        return None
    offers = kept_offers(view, [reply.control_id] if reply.control_id else reply.offers * offered_too)
    if len(offers) != 1 or not offers[0].whole:
        return None
    return Line(Draft(offers[0].form.kind, dict(offers[0].values), sure=bool(reply.control_id)), reply.rest)


def is_of(view: TableView, line: Line, control: Control) -> bool:
    """Whether a control makes a line's move."""
    offers = kept_offers(view, [control.id])
    return bool(line.move) and [Draft(o.form.kind, dict(o.values), sure=True) for o in offers] == [line.move]


async def following(
    ctx: Context, before: TableView, rest: str, public: bool = False
) -> tuple[TableView, Line | None]:
    """Read on after a move, unless it, or anyone else, has since shown the writer something new."""
    view = await ctx.view(before.table.id)
    seat, entries = before.loaded.seat, await view.story(before.table.rows + 1)
    seen = [[event for event in entry.events if event.seen_by(seat)] for entry in entries]
    revealed = any(event.reveals for events in seen for event in events)
    if not view.is_playing or revealed or any(seen[1:]):
        return view, None
    line = read_at(view, rest, following=True, public=public)
    return view, line if line.move or not public else read_at(view, rest, following=True)


def stopped_at(view: TableView, rest: str, line: Line | None) -> str:
    return view.words(
        "chat-stopped" if line else "chat-stopped.new", rest=view.words.quote(shorten(rest, 60))
    )


@dataclass
class PrivateLine:
    ctx: Context
    id: int  # of the message or the interaction

    async def answer(self, table_ids: Sequence[int], text: str) -> None:
        """Play at the only one of these tables where the line is a move, or else ask."""
        ctx, read, barred = self.ctx, list[tuple[TableView, Line]](), list[tuple[int, Refused]]()
        for table_id in table_ids:
            try:
                view = await running_view(ctx, table_id)
            except Refused as refused:
                barred.append((table_id, refused))
                continue
            line = read_at(view, text)
            if line.command == "confirm":
                line = await awaiting_confirmation(ctx, view, offered_too=True) or line
            read.append((view, line))
        if not read:
            if not barred:
                raise no_table(ctx)
            await controls.refuse(ctx, *barred[0])
        elif playable := [(view, line) for view, line in read if line.move]:
            await self._play_at_one(playable, read)
        elif command := next((line.command for _, line in read if line.command), ""):
            await self._obey(command, [view for view, _ in read])
        else:
            await self._refuse(read)

    async def _play_at_one(
        self, playable: list[tuple[TableView, Line]], read: list[tuple[TableView, Line]]
    ) -> None:
        drafts = [(view, line.move) for view, line in playable if line.move]
        if not playable[0][1].plain:  # a bare "3" may be for a table where it was not quite clear
            likely = ((view, line.offers[0]) for view, line in read if line.offers and line.offers[0].whole)
            drafts += [(view, Draft(offer.form.kind, dict(offer.values))) for view, offer in likely]
        if len(drafts) > 1:
            await self.ctx.show(
                await which_table(self.ctx, [(v, judge(v, draft), draft) for v, draft in drafts])
            )
        else:
            await self.play(*playable[0])

    async def play(self, view: TableView, line: Line) -> None:
        """Play a line's moves in order, up to one that must be confirmed or cannot be played."""
        ctx, draft = self.ctx, line.move
        assert draft
        ctx.words, ctx.table_id = view.words, view.table.id
        try:
            form = judge(view, draft)
            values = form.advance(await controls.keep_texts(ctx, view, form, draft.values), defaults=True)[0]
            move = form.build(values)
            if not draft.sure and controls.warnings(view, move):
                control = FormControls(view, Message()).control(form, values, "send")
                await self._keep(view, PrivateReply(control_id=control.id, rest=line.rest))
            elif line.rest:
                await controls.commit(ctx, view, form, move)
                await self.go_on(view, line.rest)
                return
            await controls.finish(ctx, view, form, values, draft.sure)
        except Refused as refused:
            await controls.refuse(ctx, view.table.id, refused)

    async def go_on(self, before: TableView, rest: str) -> None:
        """Play the rest of a line whose move has just been played."""
        view, line = await following(self.ctx, before, rest)
        if line and line.move:
            await self.play(view, line)
            return
        note = stopped_at(view, rest, line)
        if line:
            await self._explain(view, line, note)
        else:
            await panel.show_panel_or(self.ctx, view.table.id, note)

    async def _refuse(self, read: list[tuple[TableView, Line]]) -> None:
        def understood(found: tuple[TableView, Line]) -> tuple[bool, ...]:
            view, line = found
            refused = why_not(view, line)
            waited_for = view.loaded.waits_for(self.ctx.person.id)
            return (
                bool(line.offers),
                not isinstance(refused, Unreadable),
                waited_for,
                not refused.refusal.public,
            )

        # The table that understood the most gives the most useful answer.
        view, line = max(read, key=understood)
        self.ctx.words, self.ctx.table_id = view.words, view.table.id
        offers = tuple(offer_control(view, offer).id for offer in line.offers)
        reply = PrivateReply(self.ctx.explain(why_not(view, line)), offers=offers)
        await self._keep(view, reply, [other for other, _ in read])
        await self._explain(view, line, _title(view) if len(read) > 1 else "")

    async def _explain(self, view: TableView, line: Line, note: str) -> None:
        ctx, refused = self.ctx, why_not(view, line)
        by_the_rules = refused.refusal is not line.unread
        unfinished = line.tried and not by_the_rules and not isinstance(line.unread, IsAQuestion)
        if line.tried and unfinished and not any(offer.whole for offer in line.offers):
            await carry_on(ctx, view, judge(view, line.tried), line.tried)
        elif line.offers and not by_the_rules:
            message = view.message().text(note, view.words.fact(refused.refusal))
            await ctx.show(add_offers(message, view, view.loaded.seat, line.offers).row(all_moves(view)))
        else:
            await panel.show_panel(ctx, view, "\n".join(filter(None, [note, ctx.explain(refused)])))

    async def _keep(self, view: TableView, reply: PrivateReply, tables: Sequence[TableView] = ()) -> None:
        reply = replace(reply, decisions=tuple(map(decision_of, tables or [view])))
        await self.ctx.host.replies.keep(view.table.id, self.ctx.person, self.id, reply)

    async def _obey(self, command: str, views: Sequence[TableView]) -> None:
        ctx, view = self.ctx, views[0]
        if command == "help":
            await ctx.show(help_message(ctx.words))
        elif command == "confirm":
            raise Illegal(NothingToConfirm())
        elif len(views) > 1:
            numbered = list(enumerate(views[:MOST_TABLES], 1))
            message = Message().text(ctx.words("chat-which"), *(table_line(v, n) for n, v in numbered))
            action = "panel" if command == "hand" else command
            await ctx.show(
                message.row(
                    *(button(f"{n}. {v.words('game-title')}", v.control(action)) for n, v in numbered)
                )
            )
        elif command == "hand":
            await panel.show_panel(ctx, view)
        elif command == "board":
            await view.board(message := view.message())
            await ctx.show(message.text(*awaited_lines(view)).row(*panel.way_back(view)))
        else:
            done = await ctx.host.votes.undo(view.table.id, ctx.person)
            await panel.show_panel_or(ctx, view.table.id, "" if done else ctx.words("vote-waiting"))


def _title(view: TableView) -> str:
    return view.words("panel-title", game=view.words("game-title"), channel=view.place)


def all_moves(view: TableView) -> Item:
    return button(view.words("button-all-moves"), view.control("panel"))
