// A Labyrinth bot. Print debugging to std::cerr: standard output is for moves.
#include <iostream>
#include <string>
#include <vector>

struct Move { int index; char tile; };

// To win, fill a lane with `straight` and '+'. One with an 'X' never fills.
Move choose(const std::vector<std::string>& lanes, char straight, int plies) {
    return {plies % 7, "-|+"[plies % 3]};
}

int main() {
    std::string side;
    for (int plies, ms; std::cin >> side >> plies >> ms;) {
        std::vector<std::string> rows(7), lanes(7);
        for (std::string& row : rows) std::cin >> row;
        // Our own lanes, each from the end where we push in.
        for (int i = 0; i < 7; i++)
            for (int step = 0; step < 7; step++) lanes[i] += side == "red" ? rows[6 - step][i] : rows[i][step];
        Move move = choose(lanes, side == "red" ? '|' : '-', plies);
        std::cout << move.index + 1 << ' ' << move.tile << std::endl;  // endl flushes
    }
}
