import java.lang.reflect.*;
import java.util.*;

/** The queues that stand in for the library's. With APPLESE_TRACE=1 they report to stderr. */
class AppleseTrace {
  static final boolean IS_TRACING = "1".equals(System.getenv("APPLESE_TRACE"));
  static final int MOST_LINES = 200000, MOST_ITEMS = 8, MOST_DEPTH = 3;
  /** For each queue, its number, its size as the trace has it, and 1 after a peek. */
  static final Map<Object, int[]> LOGS = new IdentityHashMap<>();
  static int lines, queues;

  // Each overrides only the methods that the library's others end in.
  static class ArrayDeque<E> extends java.util.ArrayDeque<E> {
    ArrayDeque() {}
    ArrayDeque(int room) { super(room); }
    ArrayDeque(Collection<? extends E> all) { addAll(all); }
    public void addFirst(E element) { super.addFirst(log("push", this, element)); }
    public void addLast(E element) { super.addLast(log("push", this, element)); }
    public E peekFirst() { return log("peek", this, super.peekFirst()); }
    public E pollFirst() { log("pop", this, super.peekFirst()); return super.pollFirst(); }
    public E pollLast() { log("pop", this, super.peekLast()); return super.pollLast(); }
  }

  static class LinkedList<E> extends java.util.LinkedList<E> {
    LinkedList() {}
    LinkedList(Collection<? extends E> all) { for (E element : all) add(element); }
    public boolean add(E element) { return super.add(log("push", this, element)); }
    public void addFirst(E element) { super.addFirst(log("push", this, element)); }
    public void addLast(E element) { super.addLast(log("push", this, element)); }
    public E peek() { return log("peek", this, super.peek()); }
    public E poll() { return isEmpty() ? null : removeFirst(); }
    public E pollFirst() { return poll(); }
    public E pollLast() { return isEmpty() ? null : removeLast(); }
    public E remove(int index) { log("pop", this, get(index)); return super.remove(index); }
    public E removeFirst() { log("pop", this, super.peekFirst()); return super.removeFirst(); }
    public E removeLast() { log("pop", this, super.peekLast()); return super.removeLast(); }
  }

  static class PriorityQueue<E> extends java.util.PriorityQueue<E> {
    PriorityQueue() {}
    PriorityQueue(int room) { super(room); }
    PriorityQueue(Comparator<? super E> order) { super(order); }
    PriorityQueue(int room, Comparator<? super E> order) { super(room, order); }
    public boolean offer(E element) { return super.offer(log("push", this, element)); }
    public E peek() { return log("peek", this, super.peek()); }
    public E poll() { log("pop", this, super.peek()); return super.poll(); }
  }

  /** To be called before the queue changes. */
  static <E> E log(String event, Collection<E> queue, E element) {
    if (!IS_TRACING || element == null) return element;
    int[] log = LOGS.get(queue);
    // A queue that was changed unseen, as by `clear`, starts afresh with what it holds.
    if (log == null || log[1] != queue.size()) {
      LOGS.put(queue, log = new int[] {queues++, queue.size(), 0});
      for (E held : queue) write("push", log[0], held);
    }
    boolean isPush = event.equals("push"), isPop = event.equals("pop");
    if (isPush || isPop || log[2] == 0) write(event, log[0], element);
    log[1] += isPush ? 1 : isPop ? -1 : 0;
    if (!isPush) log[2] = isPop ? 0 : 1;
    return element;
  }

  static void write(String event, int queue, Object element) {
    List<String> fields = new ArrayList<>();
    flatten(null, element, 0, fields);
    System.err.println("@" + event + " " + queue + " " + line() + " " + String.join(" ", fields));
    if (++lines < MOST_LINES) return;
    System.err.println("@cut");
    System.exit(0);
  }

  static int line() {
    for (StackTraceElement call : new Throwable().getStackTrace())
      if (!call.getClassName().contains(".") && !"AppleseTrace.java".equals(call.getFileName()))
        return call.getLineNumber();
    return 0;
  }

  static void flatten(String name, Object value, int depth, List<String> fields) {
    if (value instanceof List && depth == 0) value = ((List<?>) value).toArray();
    if (value == null || value instanceof List || depth > MOST_DEPTH) return;
    Class<?> type = value.getClass();
    if (type.isArray() && Array.getLength(value) <= MOST_ITEMS) {
      for (int i = 0; i < Array.getLength(value); i++) flatten(null, Array.get(value, i), depth + 1, fields);
    } else if (value instanceof Map.Entry) {
      Map.Entry<?, ?> pair = (Map.Entry<?, ?>) value;
      flatten(null, new Object[] {pair.getKey(), pair.getValue()}, depth, fields);
    } else if (type.isArray() || type.isEnum() || isLibrary(type.getName())) {
      fields.add((name == null ? "" + fields.size() : name) + "=" + number(value));
    } else {
      boolean isOwn = !type.getName().contains(".");
      for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
        // A field of the element's own class points to its parent.
        if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || field.getType() == type) continue;
        try {
          if (isOwn) field.setAccessible(true);
          flatten(field.getName(), field.get(value), depth + 1, fields);
        } catch (IllegalAccessException hidden) {
          return;
        }
      }
    }
  }

  static boolean isLibrary(String type) {
    return type.startsWith("java.") && !type.equals("java.awt.Point");
  }

  static long number(Object value) {
    if (value instanceof Boolean) return (Boolean) value ? 1 : 0;
    if (value instanceof Character) return (Character) value;
    if (value instanceof Enum) return ((Enum<?>) value).ordinal();
    if (value instanceof Number && ((Number) value).doubleValue() % 1 == 0) return ((Number) value).longValue();
    if (value instanceof Set) value = new TreeSet<>(Arrays.asList(value.toString().split("\\[|, |\\]")));
    return Arrays.deepToString(new Object[] {value}).hashCode() >>> 1;
  }
}
