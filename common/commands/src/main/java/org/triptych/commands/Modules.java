package org.triptych.commands;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.triptych.system.Installation;

/** Modules whose jars are on no class path until a command asks for them. */
public final class Modules {
  private Modules() {}

  /** A class loader with the module in this folder, below that of the commands. */
  public static ClassLoader load(String module) throws IOException {
    List<URL> jars = new ArrayList<>();
    for (Path jar : Installation.current().build().classPath(module)) {
      jars.add(jar.toUri().toURL());
    }
    return new URLClassLoader(jars.toArray(URL[]::new), Modules.class.getClassLoader());
  }
}
