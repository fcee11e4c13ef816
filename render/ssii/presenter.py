from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from render.canvas import Canvas
from render.presenter import Presenter, Scene, acting
from render.ssii import alt_text, cautions, phrases, story, targets
from render.ssii.board import draw_board
from render.ssii.close_up.pictures import draw_panel, draw_table
from render.ssii.lessons import lessons
from render.ssii.pages import PAGES
from render.words import Speller, Words, capital, fact_key
from rules.facts import Event, Move, Seat
from rules.forms import Form, Values
from rules.ssii import events, moves, odds, offer_forms
from rules.ssii.components import BOX, DOLLAR, Grade
from rules.ssii.state import View


class SsiiPresenter(Presenter[View]):
    accent = 0xB6F05A
    spellers: ClassVar[Mapping[str, Speller]] = {"money": phrases.money, "price": phrases.price}
    pages = PAGES
    first_game: ClassVar[Values] = {"length": 8}
    first_rivals = 2  # a site for each firm: with only two, there is no choice of appointments

    def board(self, scene: Scene[View]) -> list[Canvas]:
        return draw_board(scene)

    def close_up(self, scene: Scene[View]) -> Canvas:
        return draw_table(scene)

    def hand(self, scene: Scene[View]) -> Canvas | None:
        return None if scene.outcome else draw_panel(scene)

    def board_text(self, scene: Scene[View]) -> list[str]:
        return alt_text.board_text(scene)

    def hand_text(self, scene: Scene[View]) -> list[str]:
        return alt_text.hand_text(scene, drawn=True)

    def hand_twin(self, scene: Scene[View]) -> list[str]:
        return alt_text.hand_twin(scene)

    def standing(self, scene: Scene[View], seat: Seat) -> str:
        words, board = scene.words, scene.view.board
        if board.firms[seat].bankrupt:
            return words("text-standing.bankrupt")
        return words(
            "text-standing",
            score=phrases.figure(words, board.score(seat)),
            cash=phrases.figure(words, board.firms[seat].cash),
            staff=sum(BOX.points[grade] for grade in board.payroll(seat)),
            clients=BOX.client_points * board.clients(seat),
        )

    def progress(self, view: View) -> tuple[int, float]:
        assert view.seat is not None
        return view.board.round, view.board.score(view.seat) / DOLLAR

    def lessons(self, scene: Scene[View]) -> Mapping[str, str]:
        return lessons(scene)

    def figures(self, scene: Scene[View]) -> Mapping[str, object]:
        words, board, seat = scene.words, scene.view.board, scene.view.seat
        assert seat is not None
        return {
            words("picture-accounts"): phrases.money(words, board.firms[seat].cash),
            words("picture-accounts.clients"): board.clients(seat),
            capital(words("picture-score")): phrases.figure(words, board.score(seat)),
        }

    def tell(self, words: Words, event: Event) -> str:
        return "".join(story.lines(words, [event]))

    def lines(self, words: Words, events: Sequence[Event]) -> list[str]:
        return story.lines(words, events)

    def warnings(self, scene: Scene[View], move: Move, events: Sequence[Event]) -> list[str]:
        words, board, seat = scene.words, scene.view.board, acting(scene)[0]
        found = [story.say(words, event, "warning") for event in cautions.grave(board, seat, events)]
        if isinstance(move, moves.Withdraw) and move.site and move.rank:
            found += cautions.withdrawal(words, board, move.site, move.rank)
        return found + [text for event in events for text in cautions.cautions(words, board, seat, event)]

    def label(self, scene: Scene[View], form: Form[Move], values: Values, picked: Sequence[str]) -> str:
        if form.kind is moves.Play and picked and len(set(scene.view.hand)) == 1:
            picked = ("card", *picked)  # no earlier tap has named the only card
        label = self._label(scene, form, values, picked)
        # On a phone the hand is small and far above the buttons, and a title is only a joke.
        if "card" in picked:
            return scene.words("labelled", label=label, value=phrases.card_gist(scene.words, values["card"]))
        return label

    def _label(self, scene: Scene[View], form: Form[Move], values: Values, picked: Sequence[str]) -> str:
        words, kind = scene.words, form.kind
        key, args = f"label-{form.verb}", words.args(kind, values)
        if kind is moves.End:
            return words(key, phase=str(scene.view.board.phase))
        if kind is moves.Place or kind is moves.Visit:
            known = values.get("grade" if kind is moves.Place else "site")
            parts = [] if tuple(picked) == ("promote",) else [words(key if known else f"{key}.open", **args)]
            if "promote" in picked:
                promotion = words("label-promote", rank=values["promote"])
                parts.append(promotion if parts else capital(promotion))
            return ", ".join(parts)
        if kind is moves.Withdraw:
            parts = [words(key if values.get("site") else f"{key}.open", **args)]
            if rank := values.get("rank"):
                grade = scene.view.board.sites[values["site"]].staff[rank - 1].grade
                parts.append(words(f"{key}.who", rank=rank, grade=words.noun("grade", grade)))
            return ", ".join(parts)
        if kind is moves.Play and (not picked or "card" in picked):
            # With a target, the verb makes way for who is hit.
            for name in ("site", "rival"):
                if values.get(name) is not None:
                    return words(f"{key}.at", card=args["card"], target=args[name])
            return words(key if values.get("card") else f"{key}.open", **args)
        if not picked and words.has(key) and (form.shape == "sheet" or not values):
            return words(key, **args)
        if kind in (moves.Offer, moves.SellCard, moves.BuyCard):
            what = capital(" · ".join(args[name] for name in picked))
            deal = values.get("deal") if {"deal", "partner"} & set(picked) else None
            board, seat = scene.view.board, acting(scene)[0]
            if deal and not offer_forms.deliverable(board, seat, deal, values.get("partner")):
                return words("label-offer.later", what=what)
            return what
        if kind is moves.Play and "site" in picked:
            return str(args["site"])  # as it is written: e-Potiron takes no capital
        return super().label(scene, form, values, picked)

    def effect(self, scene: Scene[View], move: Move, events: Sequence[Event]) -> str:
        words, board, seat = scene.words, scene.view.board, acting(scene)[0]
        if isinstance(move, moves.Book):
            chance = odds.placing(board, seat, move.site, Grade.BEGINNER).chance
            return words("label-free", free=board.free(move.site), chance=chance)
        if isinstance(move, moves.Accept | moves.Break):
            cash = sum(_gain(event, seat) for event in events)
            return phrases.change(words, cash) if cash else ""
        shown = [event for event in events if words.has(f"{fact_key(event)}.effect")]
        effects = [story.say(words, event, "effect") for event in shown]
        if isinstance(move, moves.Play):
            effects += targets.consequences(words, board, seat, events)
            if move.site in board.appointments(seat) and not effects:
                effects.append(words("label-booked"))
        return ", ".join(filter(None, effects))

    def shortcuts(self, view: View) -> Mapping[str, Mapping[str, Any]]:
        return {"card": {str(number): card for number, card in enumerate(view.hand, 1)}}


def _gain(event: Event, seat: Seat) -> int:
    if isinstance(event, events.Paid):
        return event.amount * ((event.payee == seat) - (event.payer == seat))
    return -event.penalty if isinstance(event, events.Broken) and event.seat == seat else 0
