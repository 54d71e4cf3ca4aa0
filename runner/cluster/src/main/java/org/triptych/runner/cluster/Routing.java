package org.triptych.runner.cluster;

import java.io.IOException;
import java.net.URL;

/** How a web address is reached. */
public interface Routing {
  Routing DIRECT = address -> address;

  /** The same address, which is opened by this route. */
  URL to(URL address) throws IOException;
}
