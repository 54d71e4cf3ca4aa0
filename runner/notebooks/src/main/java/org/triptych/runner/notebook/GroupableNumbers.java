package org.triptych.runner.notebook;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import tech.tablesaw.api.CategoricalColumn;
import tech.tablesaw.api.DoubleColumn;

/**
 * Numbers by which rows can also be grouped, as by a threshold or a size. Tablesaw groups by text
 * and whole numbers alone, and a column's type should not turn on whether its figures are whole.
 */
final class GroupableNumbers extends DoubleColumn implements CategoricalColumn<Double> {
  GroupableNumbers(String name, double[] values) {
    super(name, DoubleArrayList.wrap(values));
  }

  private GroupableNumbers(DoubleColumn plain) {
    this(plain.name(), plain.asDoubleArray());
  }

  @Override
  public DoubleColumn createCol(String name, int size) {
    return new GroupableNumbers(super.createCol(name, size));
  }

  @Override
  public DoubleColumn createCol(String name) {
    return createCol(name, 0);
  }

  @Override
  public DoubleColumn copy() {
    return new GroupableNumbers(this);
  }
}
