// expect: time-limit; breaks start turn
import java.util.Scanner;
public class Main {
    public static void main(String[] z) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), y = in.nextInt(), x = in.nextInt(), face = in.nextInt(), total = 1;
        boolean[][] done = new boolean[rows][cols];
        int[][] floor = new int[rows][cols], step = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}}; // BUG 1
        for (int[] row : floor) for (int j = 0; j < cols; j++) row[j] = in.nextInt();
        walk:
        while (true) {
            if (!done[y][x]) done[y][x] = true;
            for (int k = 1; k <= 4; k++) {
                face = (face + k) % 4; // BUG 2
                int a = y + step[face][0], b = x + step[face][1];
                if (floor[a][b] == 0 && !done[a][b]) { y = a; x = b; total++; continue walk; }
            }
            y -= step[face][0];
            x -= step[face][1];
            if (floor[y][x] == 1) break;
        }
        System.out.println(total);
    }
}
