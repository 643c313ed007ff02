// Each comment that starts with @ is what its line adds to the trace, without the line's number.
package search.week3;

import java.util.*;

public class Containers {
  static class Node {
    private int r = 1, t;
    Node parent;

    Node(int t) { this.t = t; }
  }

  public static void main(String[] arguments) {
    Queue<int[]> a = new LinkedList<>();
    a.offer(new int[] {1, 2}); // @push 0 0=1 1=2
    a.peek(); a.peek(); // @peek 0 0=1 1=2
    a.remove(); // @pop 0 0=1 1=2

    Deque<List<Integer>> b = new ArrayDeque<>(Collections.singleton(Arrays.asList(3, 4))); // @push 1 0=3 1=4
    b.push(Arrays.asList(5, 6)); // @push 1 0=5 1=6
    b.removeLast(); // @pop 1 0=3 1=4
    b.poll(); // @pop 1 0=5 1=6

    PriorityQueue<Node> c = new PriorityQueue<Node>(Comparator.comparingInt(node -> node.t));
    c.add(new Node(9)); // @push 2 r=1 t=9
    c.offer(new Node(2)); // @push 2 r=1 t=2
    c.remove(); // @pop 2 r=1 t=2
  }
}
