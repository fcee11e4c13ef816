"""Sums of money, card rules and contract terms in words."""

from render.words import Words, capital, signed
from rules.ssii.components import CARDS, DOLLAR, CardId, Do, Grade, Money, halves
from rules.ssii.state import Board, Finish, Terms


def figure(words: Words, amount: Money, plus: bool = False) -> str:
    """Dollars without the $: 22, −3 or 1.50."""
    whole, half = divmod(abs(amount), DOLLAR)
    sign = "−" if amount < 0 else "+" * (plus and amount > 0)
    return sign + str(whole) + (words("money.point") + words("money.half") if half else "")


def money(words: Words, amount: Money) -> str:
    return "−" * (amount < 0) + words("money", sum=figure(words, abs(amount))).replace(" ", "\u00a0")


def change(words: Words, amount: Money) -> str:
    return "+" * (amount > 0) + money(words, amount)


def price(words: Words, dollars: str) -> str:
    return money(words, halves(dollars))


def grade_args(words: Words, grade: Grade | None) -> dict[str, str]:
    if not grade:
        return {}
    forms = {f"grade_{form}": words(f"grade-{grade}.{form}") for form in ("a", "many")}
    return {"grade": words.noun("grade", grade), "grade_id": str(grade), **forms}


def card_kind(name: CardId) -> str:
    timing, target, duration = CARDS[name].type
    return f"{'TP' if timing == 'tp' else 'Batch'} · {capital(target)} · {capital(duration)}"


def card_effects(words: Words, name: CardId, short: bool = False) -> list[str]:
    card = CARDS[name]
    keys = [f"rule-bug-{effect.do}" if card.bug else f"rule-{effect.do}" for effect in card.effects]
    return [
        words(
            f"{key}.short" if short and words.has(f"{key}.short") else key,
            count=effect.amount,
            by=signed(effect.amount),
            money=change(words, effect.amount),
            **grade_args(words, effect.grade),
        )
        for key, effect in zip(keys, card.effects, strict=True)
    ]


def card_gist(words: Words, name: CardId) -> str:
    """Short enough for a button."""
    card, gist = CARDS[name], ", ".join(card_effects(words, name, short=True))
    if card.aim == "random":
        return words("rule.random", effects=gist)
    inflicted = card.aim == "rival" and card.effects[0].do is not Do.POACH
    return words("rule.rival", effects=gist) if inflicted else gist


def card_rule(words: Words, name: CardId) -> str:
    """Made from the card's effects, so that the two cannot disagree."""
    card = CARDS[name]
    aim = card.aim if card.aim != "all" else "sites" if card.client else "offices"
    return words(
        "rule", aim=aim, bug="yes" if card.bug else "no", effects=words.join(card_effects(words, name))
    )


def contract_object(words: Words, terms: Terms, card: CardId | None = None) -> str:
    return words(
        f"terms-{terms.subject}",
        seller=words.name(terms.seller),
        buyer=words.name(terms.buyer),
        card=words.noun("card", card) if card else "none",
        text=words.noun("text", terms.text),
        **grade_args(words, terms.grade),
    )


def contract_dates(words: Words, terms: Terms, value: int, at_once: bool) -> str:
    now = "yes" if at_once else "no"
    return words("terms.dates", now=now, value=value, rounds=terms.rounds, term=value + terms.rounds)


def payments(terms: Terms) -> dict[str, Money]:
    """What the buyer pays, by when it is due."""
    due = {
        "signing": terms.at_signing,
        "value": terms.at_value,
        "each": terms.each_round,
        "term": terms.at_term,
    }
    return {when: amount for when, amount in due.items() if amount}


def contract_terms(words: Words, terms: Terms, value: int, at_once: bool, card: CardId | None = None) -> str:
    seller, buyer = map(words.name, terms.sides)
    sums = [f"{money(words, amount)} {words.noun('field', when)}" for when, amount in payments(terms).items()]
    sellers, buyers = money(words, terms.seller_penalty), money(words, terms.buyer_penalty)
    return words(
        "terms.outright" if at_once and not terms.rounds else "terms",  # nothing is left to break
        object=contract_object(words, terms, card),
        dates=contract_dates(words, terms, value, at_once),
        payments=words("terms.payments", buyer=buyer, sums=words.join(sums) or words("terms.nothing")),
        penalties=words("terms.penalties", seller=seller, buyer=buyer, sellers=sellers, buyers=buyers),
    )


def round_caption(words: Words, board: Board) -> str:
    if board.options.finish is Finish.FORTUNE and board.reached is None:
        return words("text-round.fortune", round=board.round, fortune=board.options.fortune)
    return words("text-round", round=board.round, last=board.last_round)
