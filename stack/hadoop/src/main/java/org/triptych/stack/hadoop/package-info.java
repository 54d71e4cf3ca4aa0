/**
 * Runs Oozie's stock launchers as child processes, so that one machine needs no YARN. It extends an
 * internal Hadoop class, which is why Hadoop's version is pinned.
 */
package org.triptych.stack.hadoop;
