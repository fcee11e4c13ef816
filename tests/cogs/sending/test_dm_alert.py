from host.jobs.outbox import FIRST_RETRY
from tests.cogs.actions import Action
from tests.cogs.sending.test_delivery import finish_turn
from tests.cogs.sending.test_guards import fail_next_send


async def test_a_dm_found_in_the_history_does_not_answer_a_later_alert(club):
    club.skip_pictures()
    await club.lobby()
    for person in club.people[:2]:
        await club.host.accounts.change_setting(person.id, "alerts", "dm")
        fail_next_send(club, person.user.dm_channel, arrives=True)
    await club.click(club.people[0], club.table(), Action.START)
    await finish_turn(club)
    second = await club.awaited()
    await club.wait(FIRST_RETRY + 1)
    await club.wait(1200)
    loud = [dm for dm in club.dms(second) if not dm.raw.flags & 1 << 12]
    pinged = [m for m in club.messages() if second.id in m.pinged]
    assert (len(club.dms(second)), len(loud), len(pinged)) == (2, 1, 0)
