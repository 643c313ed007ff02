package atcoder.abc420;

import java.util.*;

public class ToggleMaze {
    public static void main(String[] args) {
        long began = System.nanoTime();
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt() + 1;
        StringBuilder all = new StringBuilder("#".repeat(w));
        for (int i = 0; i < h; i++) all.append(in.next()).append('#');
        String s = all + "#".repeat(w);
        System.err.println(h + " " + (w - 1));

        BitSet seen = new BitSet();
        List<Integer> level = List.of(s.indexOf('S') * 2);
        int answer = -1;
        search:
        for (int steps = 1; !level.isEmpty(); steps++) {
            List<Integer> next = new ArrayList<>();
            for (int state : level) {
                int at = state / 2;
                int flipped = s.charAt(at) == '?' ? 1 - state % 2 : state % 2;
                for (int to : new int[] {at - 1, at + 1, at - w, at + w}) {
                    char c = s.charAt(to);
                    if (c == 'G') {
                        answer = steps;
                        break search;
                    }
                    if (c == '#' || c == "xo".charAt(flipped) || seen.get(to * 2 + flipped)) continue;
                    seen.set(to * 2 + flipped);
                    next.add(to * 2 + flipped);
                }
            }
            level = next;
        }
        System.out.println(answer);
        System.err.println((System.nanoTime() - began) / 1000000 + " ms");
    }
}
