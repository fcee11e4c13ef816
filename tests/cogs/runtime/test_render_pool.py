from dataclasses import replace

from tests.cogs.ways import by_controls, play


async def test_a_picture_is_cached_by_what_it_shows(club):
    async def board(view):
        await view.board(message := view.message())
        return message.pictures[0].content

    await club.start()
    first = await club.loaded()
    await play(club, by_controls, moves=2)
    async with club.as_bot():
        view = await club.view(first.table.id)
        own = await board(view)
        # The same table, row and reader, with a position that is not the table's.
        other = await board(replace(view, loaded=replace(view.loaded, state=first.state)))
        assert other != own and await board(await club.view(first.table.id)) is own
