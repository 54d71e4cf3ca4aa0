/** Runs a step that is a shell command, and finds out what it depends on. */
package org.triptych.runner.shell;
