"""What the features share while the bot runs."""

from dataclasses import dataclass, field

from cogs.runtime.limits.request_limiter import RequestLimiter
from cogs.runtime.render_pool import RenderPool
from host.host import Host


@dataclass
class Services:
    host: Host
    dm_hands: bool
    threads: bool
    render_pool: RenderPool = field(default_factory=RenderPool)
    limiter: RequestLimiter = field(default_factory=RequestLimiter)
