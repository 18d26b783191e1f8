// A Labyrinth bot. Print debugging to System.err: standard output is for moves.
public class Bot {
    // Gives a lane from 1 and a tile. To win, fill a lane with `straight` and '+'. One with an 'X' never fills.
    static String choose(String[] lanes, char straight, int plies) {
        return (plies % 7 + 1) + " " + "-|+".charAt(plies % 3);
    }

    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        while (in.hasNext()) {
            boolean red = in.next().equals("red");
            int plies = in.nextInt(), ms = in.nextInt();
            String[] rows = new String[7], lanes = {"", "", "", "", "", "", ""};
            for (int y = 0; y < 7; y++) rows[y] = in.next();
            // Our own lanes, each from the end where we push in.
            for (int i = 0; i < 7; i++)
                for (int step = 0; step < 7; step++) lanes[i] += red ? rows[6 - step].charAt(i) : rows[i].charAt(step);
            System.out.println(choose(lanes, red ? '|' : '-', plies));
        }
    }
}
