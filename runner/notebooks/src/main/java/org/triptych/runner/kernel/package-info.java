/**
 * A Jupyter kernel for Java: JJava's protocol library in front of the JDK's JShell. The ready-made
 * kernels leave an interrupted loop running, and lose messages when a cell prints much.
 */
package org.triptych.runner.kernel;
