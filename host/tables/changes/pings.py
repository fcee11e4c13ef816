"""Who has been pinged for a turn and has yet to come back."""

from host.hours import HOUR
from host.records import User
from host.store.batch import Batch

QUIET_AFTER_PING = 4 * HOUR


class Pings:
    """The stored times, with the newest kept here too: several tables can wake someone at once."""

    def __init__(self) -> None:
        self._latest: dict[int, float | None] = {}

    def _pinged_at(self, user_id: int, user: User) -> float | None:
        return self._latest.get(user_id, user.pinged_at)

    def is_too_soon(self, user_id: int, user: User, uptime: float) -> bool:
        at = self._pinged_at(user_id, user)
        return not user.every_turn and at is not None and uptime - at < QUIET_AFTER_PING

    def is_awaited(self, user_id: int, user: User) -> bool:
        return self._pinged_at(user_id, user) is not None

    def note(self, batch: Batch, user_id: int, uptime: float | None) -> None:
        """Note a ping, or with None that its person has come back."""
        self._latest[user_id] = uptime
        batch.update_user(user_id, pinged_at=uptime)

    def forget(self) -> None:
        """Free the memory. What has been saved stays true."""
        self._latest.clear()
