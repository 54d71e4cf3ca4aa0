/** The {@code wordnet} commands. */
package org.triptych.runner.cli.wordnet;
