/** Holds a table of ours against the printed one, figure by figure. docs/check.md has the rules. */
package org.triptych.runner.comparison;
