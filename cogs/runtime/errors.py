"""Reading Discord's refusals."""

import aiohttp
import discord

GONE = (10003, 10004)  # no such channel, no such server
DM_REFUSALS = (50007, 50278, 10013)  # closed or blocked, no server in common, no such user
TOO_LATE = (10015, 10062, 40060, 50027)  # an interaction's token has expired, or has been used
DMS_TOO_FAST, TOO_MANY_OLD_EDITS = 40003, 30046
LOCKED_THREAD, NO_ACCESS = 160005, 50001


def is_final(error: BaseException) -> bool:
    """Whether the same request would always fail."""
    if not isinstance(error, discord.HTTPException):
        return False
    if error.code == TOO_MANY_OLD_EDITS:  # it can come as a 429
        return True
    return 400 <= error.status < 500 and error.status != 429 and error.code != DMS_TOO_FAST


def may_be_the_upload(error: discord.HTTPException) -> bool:
    """Whether a refused message might be taken without its files."""
    return is_final(error) and error.code not in (*GONE, *DM_REFUSALS, *TOO_LATE, LOCKED_THREAD, NO_ACCESS)


def is_out_of_reach(error: Exception) -> bool:
    """Whether an error is Discord's fault or the network's, so that an apology would fare no better."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429 or error.code in TOO_LATE
    return isinstance(error, aiohttp.ClientError)
