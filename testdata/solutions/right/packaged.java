// expect: accepted with a warning
// The class is not Main, has a package, and works on a thread that nobody joins.
package boj.gold;

import java.util.Scanner;

public class 로봇청소기 {
    public static class Robot implements Runnable {
        public void run() {
            Scanner in = new Scanner(System.in);
            int n = in.nextInt(), m = in.nextInt(), at = in.nextInt() * m + in.nextInt(), d = in.nextInt(), count = 0;
            int[] cells = new int[n * m], step = {-m, 1, m, -1};
            for (int i = 0; i < cells.length; i++) cells[i] = in.nextInt();
            while (cells[at] != 1) {
                if (cells[at] == 0) count++;
                cells[at] = -1;
                if (cells[at - 1] * cells[at + 1] * cells[at - m] * cells[at + m] != 0) {
                    at -= step[d];
                } else if (cells[at + step[d = (d + 3) % 4]] == 0) {
                    at += step[d];
                }
            }
            System.out.println(count);
        }
    }

    public static void main(String[] args) {
        new Thread(new Robot()).start();
    }
}
