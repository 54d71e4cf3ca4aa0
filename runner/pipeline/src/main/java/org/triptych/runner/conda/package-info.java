/** The conda environments in which commands run: solved once, locked, and kept in the home. */
package org.triptych.runner.conda;
