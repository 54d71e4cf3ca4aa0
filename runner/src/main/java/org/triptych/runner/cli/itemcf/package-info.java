/** The {@code itemcf} commands. */
package org.triptych.runner.cli.itemcf;
