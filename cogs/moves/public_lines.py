"""A line typed in the table's channel. Nothing that is said in answer depends on a hidden thing."""

from contextlib import suppress
from dataclasses import dataclass, replace

import discord

from cogs.messages.forms import FormControls
from cogs.messages.offers import add_offers, offer_control
from cogs.moves import controls
from cogs.moves.lines import (
    NothingToConfirm,
    awaiting_confirmation,
    decision_of,
    following,
    read_at,
    stopped_at,
    why_not,
)
from cogs.moves.typed import judge
from cogs.runtime.chat_context import ChatContext
from cogs.runtime.message import Message, Style, button
from cogs.runtime.table_view import TableView
from host.access import Right
from host.people.replies import PrivateReply
from notation import Draft, without_texts
from notation.lines import Line
from render.presenter import acting
from rules.chance import Chance
from rules.facts import Ambiguous, Illegal, Move, Refusal, Refused
from rules.forms import values_of
from rules.orders import Order
from rules.refusals import Missing, NotNow

IMAGINED = 4  # states in which a kind of move must have no form, before we say in public that it has none


class SecretInPublic(Refusal):
    public = True


@dataclass
class PublicLine:
    ctx: ChatContext

    async def answer(self, view: TableView, text: str, addressed: bool) -> None:
        """`addressed` is false for a reply to the table, which is talk unless it is plainly a move."""
        if not (addressed or view.is_playing):
            return
        view.loaded.asker.require(Right.PLAY if addressed else Right.SEE)
        view.loaded.check_running()
        # What the spectator's view makes clear is played, however a hand might blur it.
        public = read_at(view, text, public=True)
        line = public if public.move else read_at(view, text)
        if not (addressed or public.plain or line.plain):
            return
        view.loaded.asker.require(Right.PLAY)
        meant = [public.move.kind] if public.move else [offer.form.kind for offer in public.offers]
        if line.secret or (meant and all(kind.secret for kind in meant)):
            raise Illegal(SecretInPublic())
        if line.command == "confirm":
            line = await awaiting_confirmation(self.ctx, view, offered_too=False) or line
        if line.command and not line.move:
            await self._obey(view, line.command)
        else:
            await self._play(view, text, line)

    async def _play(self, view: TableView, text: str, line: Line, note: str = "") -> None:
        ctx, draft = self.ctx, line.move
        if draft is None or (draft.kind.secret and not issubclass(draft.kind, Order)):
            await self._refuse(view, text, line, note)
            return
        if issubclass(draft.kind, Order) and all(kind.secret for kind in view.loaded.game.moves):
            raise Illegal(SecretInPublic())
        try:
            form = judge(view, draft)
        except Refused as refused:  # the spectator's view allowed it
            await self._refuse(view, text, Line(tried=draft, unread=refused.refusal), note)
            return
        move = form.make(await controls.keep_texts(ctx, view, form, draft.values))
        if not draft.sure and not isinstance(move, Order) and controls.asks_in_public(view, move):
            control = FormControls(view, Message()).control(form, values_of(move), "send")
            reply = PrivateReply(control_id=control.id, rest=line.rest)
            # Unless a spectator can tell that it is legal, a question must look like a refusal.
            if _anyone_can_tell_it_is_legal(view, move):
                words = (await ctx.table_view(view.table.id)).words
                await self._keep(view, reply, Message().text(note, words("chat-confirm")), "button-send")
            else:
                await self._keep(view, reply, await self._in_public(view, text, note), "button-why")
            return
        await controls.commit(ctx, view, form, move)
        if isinstance(move, Order):
            await ctx.say((await ctx.public_words(view.table.id))("chat-order"))
        else:
            await self._tick()
        if line.rest:
            after, next_line = await following(ctx, view, line.rest, public=True)
            note = stopped_at(await ctx.table_view(view.table.id), line.rest, next_line)
            if next_line is None:
                await ctx.say(note)
            else:
                await self._play(after, line.rest, next_line, note if not next_line.move else "")

    async def _tick(self) -> None:
        # The table's message may only be edited, out of sight. Most servers let anyone react.
        with suppress(discord.HTTPException):
            await self.ctx.message.add_reaction("✅")

    async def _refuse(self, view: TableView, text: str, line: Line, note: str) -> None:
        if line.move:  # secret, though its words did not say so
            control = FormControls(view, Message()).control(judge(view, line.move), line.move.values, "send")
            reply = PrivateReply(self.ctx.explain(Illegal(SecretInPublic())), offers=(control.id,))
        else:
            refused = why_not(view, line)
            offers = line.offers if refused.refusal is line.unread else ()
            ids = tuple(offer_control(view, offer).id for offer in offers)
            reply = PrivateReply(
                view.words.fact(refused.refusal) if offers else self.ctx.explain(refused), offers=ids
            )
        # A line of which a move was played is not read again.
        await self._keep(view, reply, await self._in_public(view, text, note), "button-why", is_open=not note)

    async def _in_public(self, view: TableView, text: str, note: str) -> Message:
        """Say why a line was not played, and offer what it may mean, as far as a spectator can tell."""
        table, seat = await self.ctx.table_view(view.table.id), view.loaded.seat
        line, message = read_at(view, text, following=bool(note), public=True), Message()
        reason = _public_reason(view, line.tried) if line.tried else None
        offers = [
            offer for offer in line.offers if not offer.form.kind.secret and acting(table.scene) == [seat]
        ]
        if line.offers and isinstance(reason, Missing):
            reason = None
        if offers and not reason and line.unread:
            return add_offers(message.text(note, table.words.fact(line.unread)), table, seat, offers)
        reason = reason or (line.unread if line.unread and line.unread.public and not line.tried else None)
        said = "⚠️ " + table.words.fact(reason) if reason else "" if note else table.words("chat-refused")
        return message.text(note, said)

    async def _keep(
        self, view: TableView, reply: PrivateReply, message: Message, label: str, is_open: bool = True
    ) -> None:
        """Answer with a button, behind which the author alone finds the reply."""
        await self.ctx.withhold(replace(reply, decisions=(decision_of(view),) * is_open), message, label)

    async def _obey(self, view: TableView, command: str) -> None:
        ctx, table = self.ctx, await self.ctx.table_view(view.table.id)
        if command == "confirm":
            raise Illegal(NothingToConfirm())
        if command == "undo":
            await ctx.host.votes.undo(view.table.id, ctx.person)
            await self._tick()
        elif command == "board":
            await table.board(message := table.message())
            await ctx.show(message)
        elif command == "hand":
            play = button(table.words("button-play"), table.control("panel"), Style.success)
            await ctx.show(Message().text(table.words("chat-hand")).row(play))
        else:
            await ctx.show(Message().text(table.words("chat-help"), table.words("topic-typing.text")))


def _anyone_can_tell_it_is_legal(view: TableView, move: Move) -> bool:
    given = values_of(move)
    for form in view.loaded.game.forms(view.scene_for(None, ()).view, view.loaded.seat):
        with suppress(Refused):
            if form.kind is type(move) and form.fits(given) and form.make(given):
                return True
    return False


def _public_reason(view: TableView, draft: Draft) -> Refusal | None:
    """Why a move cannot be played, where public facts alone decide it. It never looks at the real state."""
    game, seat, values = view.loaded.game, view.loaded.seat, without_texts(draft.kind, draft.values)
    seen = view.scene_for(None, ()).view
    forms = game.forms(seen, seat)
    try:
        for form in forms:
            if form.kind is draft.kind and form.fits(values):
                form.make(values)
                return None
        states = [game.imagine(seen, Chance.named("public reason", number)) for number in range(IMAGINED)]
        shown = any(form.kind is draft.kind for form in forms)
        if shown or not any(
            f.kind is draft.kind for s in states for f in game.forms(game.view(s, seat), seat)
        ):
            game.form_for(states[0], seat, draft.kind, values)
    except (Illegal, Ambiguous) as refused:
        if isinstance(refusal := refused.refusal, NotNow):
            return NotNow(refusal.move, tuple(dict.fromkeys(form.verb for form in forms if not form.blocked)))
        return refusal
    return None
