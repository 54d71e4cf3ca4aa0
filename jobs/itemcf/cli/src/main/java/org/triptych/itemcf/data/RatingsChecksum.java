package org.triptych.itemcf.data;

import java.util.List;
import org.triptych.data.ContentChecksum;
import org.triptych.formats.Source;
import org.triptych.itemcf.RatingsLoader;

/** Who gave which item what rating, whatever the separators, the order and the times. */
public final class RatingsChecksum implements ContentChecksum {
  @Override
  public String kind() {
    return "ratings";
  }

  @Override
  public String of(Source file) {
    return new RatingsLoader(List.of(), warning -> {})
        .load(file.unzipped(RatingsLoader.USUAL_FILES))
        .contentChecksum();
  }
}
