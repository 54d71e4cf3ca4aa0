/** Oozie workflows: read into a graph of steps, and staged for a run. */
package org.triptych.runner.workflow;
