/** LeetCode offers JavaFX's pair, which the JDK lacks. */
class Pair<K, V> {
  private final K key;
  private final V value;

  Pair(K key, V value) {
    this.key = key;
    this.value = value;
  }

  K getKey() {
    return key;
  }

  V getValue() {
    return value;
  }

  private java.util.List<Object> both() {
    return java.util.Arrays.asList(key, value);
  }

  public boolean equals(Object other) {
    return other instanceof Pair && both().equals(((Pair<?, ?>) other).both());
  }

  public int hashCode() {
    return both().hashCode();
  }
}
