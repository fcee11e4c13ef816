"""What the controls of standing orders say, with the result that each is expected to have."""

from collections.abc import Sequence

from render.presenter import Scene, acting
from rules.facts import Move
from rules.forms import Form, Values
from rules.orders import Order
from rules.rolling_stock_stars import market
from rules.rolling_stock_stars.components import TOP, Corp
from rules.rolling_stock_stars.orders import kinds, outlook
from rules.rolling_stock_stars.phases import ipo
from rules.rolling_stock_stars.state import View


def label(scene: Scene[View], form: Form[Move], values: Values, picked: Sequence[str]) -> str | None:
    """None leaves it to the order's own `.label`."""
    words, kind, key = scene.words, form.kind, f"order-{form.verb}"
    if values.get("strict"):
        price = outlook.price_after(scene.view.board, values["corp"], values["amount"])
        return words(f"{key}.strict", amount=values["amount"], price=price)
    if values.keys() >= form.fields.keys():
        lot = scene.view.board.lot
        return words(f"{key}.none", **values) if lot and values.get("most") == lot.bid else None
    if not picked:
        return words(f"{key}.open", **form.fixed)
    if kind is kinds.PayAhead:
        result = _dividend(scene, values["corp"], values["amount"])
        return f"{words(f'{key}.label', amount=values['amount'])} ({result})"
    if corp := kind is kinds.FloatAhead and values.get("corp"):
        return words("labelled", label=corp, value=words(f"power-{corp}"))
    return words(f"{key}.yes", **form.fixed)


def effect(scene: Scene[View], order: Order) -> str:
    words, board = scene.words, scene.view.board
    match order:
        case kinds.PayAhead(corp, amount, False):
            return _dividend(scene, corp, amount)
        case kinds.IssueAhead(corp, True, kinds.ANY_PRICE):
            prices = outlook.issue_prices(board, corp)
            return words("effect-issue-ahead", prices=outlook.span(prices))
        case kinds.IssueAhead(corp, True, int(price)):
            prices = outlook.issue_prices(board, corp)
            return (
                words("effect-after-dividend", amounts=outlook.span(prices[price])) if len(prices) > 1 else ""
            )
        case kinds.FloatAhead(company, True, _, int(price)):
            shares, paid = ipo.terms(company, price)
            result = words("effect-ipo", paid=paid, shares=shares, cash=paid + shares * price)
            there = market.standing_on(board, price)
            return f"{result}, {words('effect-taken', corp=there)}" if there else result
    return ""


def _dividend(scene: Scene[View], corp: Corp, amount: int) -> str:
    words, board = scene.words, scene.view.board
    mine = amount * board.players[acting(scene)[0]].shares[corp]
    price = outlook.price_after(board, corp, amount)
    left = outlook.after_income(board, corp).cash - amount * board.corps[corp].issued
    result = words("effect-dividend", mine=mine, cash=left, price=price)
    return f"{result}, {words('effect-ends')}" if price == TOP else result
