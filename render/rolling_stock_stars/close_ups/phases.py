"""Which close-up a position calls for."""

from render.canvas import Canvas
from render.presenter import Scene
from render.rolling_stock_stars.close_ups import dealing, ending, financing, investing
from render.rolling_stock_stars.close_ups.sheet import sheet
from rules.rolling_stock_stars.state import Phase, View

BLOCKS = {
    Phase.INVESTMENT: investing.blocks,
    Phase.ACQUISITION: dealing.acquisition,
    Phase.CLOSING: dealing.closing,
    Phase.DIVIDENDS: financing.dividend,
    Phase.ISSUE: financing.share_issue,
    Phase.IPO: financing.flotation,
}


def draw_close_up(scene: Scene[View]) -> Canvas:
    board, words = scene.view.board, scene.words
    if board.over and scene.outcome:
        return sheet(scene, words("picture-over"), ending.blocks(scene, scene.outcome))
    if board.lot:
        return sheet(scene, words("picture-auction.title"), investing.auction(scene, board.lot))
    return sheet(scene, words(f"phase-{board.phase.value}"), BLOCKS[board.phase](scene))
