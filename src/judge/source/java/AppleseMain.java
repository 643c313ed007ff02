import java.io.*;

/** Calls the solution for each line such as: grid = [[0,1],[1,0]], k = 1 */
class AppleseMain {
  public static void main(String[] arguments) throws Exception {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = input.readLine()) != null; ) {
      if (!line.contains("[")) continue;
      int end = line.lastIndexOf(']');
      String[] rows = line.substring(line.indexOf('[') + 2, end - 1).split("\",\"|\\],\\[");
      String[] named = line.substring(end).split(" = ");
      int[] numbers = new int[named.length - 1];
      for (int i = 0; i < numbers.length; i++) numbers[i] = Integer.parseInt(named[i + 1].split(",")[0]);
      System.out.println(new Solution().APPLESE_CALL);
    }
  }

  static int[][] digits(String[] rows) {
    int[][] grid = new int[rows.length][(rows[0].length() + 1) / 2];
    for (int r = 0; r < grid.length; r++)
      for (int c = 0; c < grid[r].length; c++) grid[r][c] = rows[r].charAt(2 * c) - '0';
    return grid;
  }
}
