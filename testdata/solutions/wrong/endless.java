// expect: time-limit reverses-on-the-spot; breaks reverse
// It tests the cell behind but never moves there.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), r = in.nextInt(), c = in.nextInt(), d = in.nextInt(), count = 1;
        int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
        int[][] a = new int[n][m];
        for (int i = 0; i < n * m; i++) a[i / m][i % m] = in.nextInt();
        search:
        while (true) {
            a[r][c] = 2;
            for (int i = 0; i < 4; i++) {
                int way = (d + 3 - i) % 4;
                if (a[r + dr[way]][c + dc[way]] == 0) {
                    r += dr[d = way];
                    c += dc[d];
                    count++;
                    continue search;
                }
            }
            if (a[r - dr[d]][c - dc[d]] == 1) break;
        }
        System.out.println(count);
    }
}
