package org.triptych.formats;

/** The order that breaks ties: whole numbers in numeric order, then all other ids in text order. */
public final class IdOrder {
  private IdOrder() {}

  /** Ids are opaque text, so {@code 007} and {@code 7} are neighbours but not equal. */
  public static int compare(String a, String b) {
    boolean aIsNumber = isWholeNumber(a);
    if (aIsNumber != isWholeNumber(b)) {
      return aIsNumber ? -1 : 1;
    }
    if (aIsNumber) {
      int width = Math.max(a.length(), b.length());
      for (int place = width; place > 0; place--) {
        int order = Character.compare(digit(a, place), digit(b, place));
        if (order != 0) {
          return order;
        }
      }
    }
    return a.compareTo(b);
  }

  private static char digit(String number, int placeFromRight) {
    return placeFromRight > number.length() ? '0' : number.charAt(number.length() - placeFromRight);
  }

  private static boolean isWholeNumber(String id) {
    for (int i = 0; i < id.length(); i++) {
      if (id.charAt(i) < '0' || id.charAt(i) > '9') {
        return false;
      }
    }
    return !id.isEmpty();
  }
}
