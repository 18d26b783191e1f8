# A Labyrinth bot. Print debugging with file=sys.stderr: standard output is for moves.
import sys


def choose(lanes, straight, plies):
    """Gives a lane's index and a tile. To win, fill a lane with `straight` and "+". One with an "X" never fills."""
    return plies % 7, "-|+"[plies % 3]


for header in sys.stdin:
    side, plies, ms = header.split()
    rows = [sys.stdin.readline().strip() for _ in range(7)]
    # Our own lanes, each from the end where we push in.
    if side == "red":
        lanes = ["".join(row[x] for row in reversed(rows)) for x in range(7)]
    else:
        lanes = rows
    index, tile = choose(lanes, "|" if side == "red" else "-", int(plies))
    print(index + 1, tile, flush=True)
