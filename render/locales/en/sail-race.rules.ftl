topic-winning = How to win
    .text =
        Sail around the outside of each buoy, in order, then back to the yellow cells: the start or one of its six neighbours. Touching one on your way is enough.

        The race ends in the turn when a boat gets home, and all who finish in that turn share the win. The others are ranked by the cells that they had left to sail. After 120 turns, the boat with the fewest wins.
topic-turn = A turn
    .text =
        1. Everyone picks one of six headings, in secret. You can change yours until the last is in.
        2. The wind shifts.
        3. Every boat sails straight along its heading, as far as the new wind takes it.

        You cannot choose to go less far. Boats never collide, and can share a cell. **Play** shows where each heading may take you, and with what chance.
topic-speed = Speed and points of sail
    .text =
        Your speed, in cells, depends on the angle between your heading and where the wind comes from:
        - **head to wind**, straight at it: 0, even in a gale;
        - **close reach**, one heading off: the wind’s force;
        - **broad reach**, two headings off: the force + 1;
        - **running**, straight away from it: the force.

        In a force 2 from the west, W gives 0, NW and SW give 2, NE and SE give 3, and E gives 2. The rose under the chart does this sum for you. To get upwind, zigzag on close reaches.
topic-wind = The wind and gales
    .text =
        The wind opens at force 2. Each turn, two dice turn it by up to 30° and may add or take 1 force, between 1 and 3. One roll in nine is a **gale**: force 4 for that turn only, after which the wind goes on from the force that it had before.

        Angles say where the wind comes from, anticlockwise from the east. It counts as E from 340° to 30°, NE from 40° to 90°, NW from 100° to 150°, W from 160° to 210°, SW from 220° to 270°, and SE from 280° to 330°. A wind near one of those limits can easily swing and stop you: the orange pointer on the rose’s rim shows how near it is.
topic-buoys = Buoys and gates
    .text =
        A dashed line, the **gate**, runs from each buoy out to the shore. To round your next buoy, cross its gate the way that the arrow points. Stopping exactly on the line is not yet past it.

        You may sail over a buoy’s own cell, but that does not cross its gate. If you go back through the gate that you last passed, you must round that buoy again. **Play** shows your next buoy in orange, with an arrow to it.
topic-reefs = Reefs and the shore
    .text =
        A boat that would hit a reef, or leave the grid, stops on the last cell of open water. It takes no damage, and sails on next turn. The green shoals around a reef, on the full board, are open water.
topic-options = Courses and options
    .text =
        Whoever opens the table chooses under **Options and seats…**
        - **Course**: the author’s, a sprint, an archipelago, or a generated one, which its number gives again.
        - **Direction**: by default, the one whose first leg points closer to the wind.
        - **Opening wind**: rolled, or agreed.
        - **Cost for turning**: you lose 1 speed in a turn when your heading differs from the last. The first is free.
        - **Photo finish**: of boats that finish together, the one that needed the smaller share of its move wins. 1 cell out of 3 beats 2 out of 4.
        - **Start line**: before the first turn, each boat secretly picks one of five cells.

        Boats share a start and a wind, so they often finish together. These last three options part them.
topic-sheets = Wind sheets
    .text =
        A table can take its winds from a text file of up to 64 KiB instead of the dice. One line is revealed each turn, and the dice take over if it runs out. The lobby names whoever supplied it, since they may have read it.
        ```
        {"["}Start] BRG: 240, SPD: 2
        {"["}    1] BRG: 210, SPD: 4 GALE (avg:2)
        {"["}    2] BRG: 220, SPD: 3
        ```
        `/sail winds` gives a race’s winds in this form, so that another table can sail in the same weather.
topic-typing = Typing moves
    .text =
        The buttons under the chart are the quickest way. You can also use `/sail steer`, use `/move`, or send me a DM:
        - `NE`, `steer NE` or `go north-east`
        - `place 3`, on a start line

        Headings are secret, so one that is typed in the channel is not played.
