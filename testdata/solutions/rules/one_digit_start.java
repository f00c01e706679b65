// expect: runtime-error; breaks size
import java.util.Scanner;
public class Main {
    public static void main(String[] z) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), m = s.nextInt(), k = 0;
        s.nextLine();
        String t = s.nextLine();
        int r = t.charAt(0) - '0', c = t.charAt(2) - '0', d = t.charAt(4) - '0'; // BUG: one digit each
        int[] R = {-1, 0, 1, 0}, C = {0, 1, 0, -1};
        int[][] g = new int[n][m];
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) g[i][j] = s.nextInt();
        top: while (g[r][c] != 1) {
            if (g[r][c] == 0) { g[r][c] = 2; k++; }
            for (int i = 0; i < 4; i++) {
                d = (d + 3) % 4;
                if (g[r + R[d]][c + C[d]] == 0) { r += R[d]; c += C[d]; continue top; }
            }
            r -= R[d]; c -= C[d];
        }
        System.out.println(k);
    }
}
