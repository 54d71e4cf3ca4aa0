/** One run: its inputs staged, its commands or workflow run, and its results collected. */
package org.triptych.runner.run;
