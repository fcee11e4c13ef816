"""`/privacy`: what is stored about someone, as a summary and as a file, and its erasure."""

from cogs.card import Card, Style, button
from cogs.ids import Action, Control
from cogs.visit import Interacting
from host import erasure
from host.dossier import dossier
from host.hours import DAY


def _control(step: str) -> Control:
    return Control(0, Action.PRIVACY, arg=step)


async def show_privacy(visit: Interacting, export: bool = False) -> None:
    words, found = visit.words, await dossier(visit.host.store, visit.person.id)
    writings = len(found.notes) + len(found.texts)
    card = Card().text(
        words("privacy", tables=len(found.tables), results=len(found.results), writings=writings),
        words("privacy.kept", days=erasure.SERVER_LIFE // DAY),
    )
    if export:
        card.attach("tablee-my-data.json", found.write())
    download = button(words("privacy.export"), _control("export"))
    await visit.show(card.row(download, button(words("privacy.erase"), _control("erase"), Style.danger)))


async def press(visit: Interacting, control: Control) -> None:
    words = visit.words
    if control.arg == "erase":
        sure = button(words("erase-ask.button"), _control("sure"), Style.danger)
        await visit.show(
            Card().text(words("erase-ask")).row(sure, button(words("button-back"), _control("")))
        )
    elif control.arg == "sure":
        scrubbed = await erasure.erase_person(visit.host, visit.person)
        await visit.show(Card().text(words("erase-done"), "" if scrubbed else words("erase-done.later")))
    else:
        await show_privacy(visit, export=control.arg == "export")
