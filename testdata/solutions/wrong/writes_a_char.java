// expect: wrong-answer prints-a-character
import java.io.*;
public class Main {
  static int walk() {
    java.util.Scanner s = new java.util.Scanner(System.in);
    int n = s.nextInt(), m = s.nextInt(), r = s.nextInt(), c = s.nextInt(), d = s.nextInt(), k = 0;
    int[][] g = new int[n][m]; int[] R = {-1,0,1,0}, C = {0,1,0,-1};
    for (int[] a : g) for (int j = 0; j < m; j++) a[j] = s.nextInt();
    while (g[r][c] != 1) {
      if (g[r][c] == 0) { g[r][c] = 2; k++; }
      int v = -1;
      for (int i = 0; i < 4 && v < 0; i++) { d = (d+3) % 4; if (g[r+R[d]][c+C[d]] == 0) v = 1; }
      r += v*R[d]; c += v*C[d];
    }
    return k;
  }
  public static void main(String[] a) throws Exception { BufferedWriter b = new BufferedWriter(new OutputStreamWriter(System.out)); b.write(walk()); b.flush(); }
}
