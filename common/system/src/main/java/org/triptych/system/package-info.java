/** Folders, programs and JVMs of this machine, and where Triptych is installed on it. */
package org.triptych.system;
