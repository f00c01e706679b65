// mend: leave-after-move
package boj;

import java.util.Scanner;

public class Robot {
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
    static int[][] map;
    static int total;

    static void walk(int r, int c, int d) {
        if (map[r][c] == 0) total++;
        map[r][c] = 2;
        for (int i = 0; i < 4; i++) {
            d = (d + 3) % 4;
            if (map[r + dr[d]][c + dc[d]] == 0) {
                walk(r + dr[d], c + dc[d], d);
            }
        }
        if (map[r - dr[d]][c - dc[d]] != 1) walk(r - dr[d], c - dc[d], d);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), r = in.nextInt(), c = in.nextInt(), d = in.nextInt();
        map = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) map[i][j] = in.nextInt();
        walk(r, c, d);
        System.out.println(total);
    }
}
