// expect: accepted
// It keeps static state, closes its streams, sets a property and ends by System.exit.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};
    static final boolean[][] wall = new boolean[50][50], seen = new boolean[50][50];
    static int count;

    public static void main(String[] args) throws IOException {
        if (System.setProperty("ran", "yes") != null) throw new IllegalStateException();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().split(" ")[0]);
        int[] start = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        for (int i = 0; i < n; i++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int j = 0; row.hasMoreTokens(); j++) wall[i][j] = row.nextToken().equals("1");
        }
        in.close();
        try {
            visit(start[0], start[1], start[2]);
        } finally {
            System.out.println("System.exit returned");
        }
    }

    static void visit(int r, int c, int d) throws IOException {
        if (!seen[r][c]) count++;
        seen[r][c] = true;
        for (int i = 0; i < 4; i++) {
            d = (d + 3) % 4;
            if (!wall[r + DR[d]][c + DC[d]] && !seen[r + DR[d]][c + DC[d]]) visit(r + DR[d], c + DC[d], d);
        }
        if (!wall[r - DR[d]][c - DC[d]]) visit(r - DR[d], c - DC[d], d);
        Writer out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write(Integer.toString(count));
        out.close();
        System.exit(0);
    }
}
