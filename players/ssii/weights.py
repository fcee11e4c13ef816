"""The strong player's tastes. `benchmarks/tuning/ssii.py` sets them."""

from importlib.resources import files

from msgspec import Struct, toml


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    """All are positive. Unless a comment says otherwise, they turn something into dollars of final score."""

    spite: float  # a dollar that the rivals lose, with more than one of them
    # A place on a site
    tenure: float  # the share of the rounds left for which it pays a beginner
    senior_tenure: float  # the same for someone experienced
    demand: float  # how likely rivals are to take it, with nobody in sight
    demand_each: float  # more, for each dollar of pay that they have waiting
    relief: float  # bench pay saved by filling it
    denial: float  # each round for which no rival has it
    client: float  # a client's points, before the last round
    leak: float  # one that we open and may leave to a rival
    swap: float  # one that we give up
    exposure: float  # the risk of losing the last one
    shelter: float  # the share of that risk left one rank higher
    aim: float  # a rival in the last rank, while we hold a card that closes it
    cover: float  # a new last rank, which shelters the old one
    effort: float  # the second action of a plan
    # Hiring
    candidate: float  # points that could as well be hired later
    retry: float  # the share of a second interview that counts, if the first fails
    gift: float  # a candidate who may go to a rival
    starved: float  # how much more that counts when the rivals have nobody to place
    wait: float  # rounds on the bench, at best
    queue: float  # more rounds for each person ahead
    crowding: float  # more rounds when places are short
    prospect: float  # the share of a place's worth that an early hire secures
    late_hires: float  # the interviews that each closing round has room for
    # Training
    novice: float
    diploma: float  # each round that a graduate has left
    trainer: float
    # Appointments
    contest: float  # how much a rival's appointment takes from ours
    opener: float  # the free places that a card in hand stands for
    foothold: float  # a site that is not yet a client
    # Cards, when played
    eviction: float
    next_out: float  # whoever a closing leaves in the last rank
    rate: float
    blocking: float  # a rival's appointment brought to nothing
    poaching: float
    new_site: float
    their_site: float  # the share of a new site that goes to the rivals
    diary: float  # an appointment more or less, each round
    placing: float  # ten points on placing rolls, each round
    hiring: float  # ten points on interviews, each round
    # Cards, when kept with six rounds left
    keep_open: float
    glut: float  # how much each other such card takes from that
    keep_appointment: float
    keep_close: float
    keep_headhunt: float
    keep_upskill: float
    keep_upskill_early: float
    keep_boost: float
    keep_actions: float
    keep_poach: float
    keep_poach_early: float
    keep_rate: float
    keep_other: float


WEIGHTS = toml.decode(files(__package__).joinpath("weights.toml").read_bytes(), type=Weights)
