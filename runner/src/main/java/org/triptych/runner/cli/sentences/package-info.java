/** The {@code sentences} commands. */
package org.triptych.runner.cli.sentences;
