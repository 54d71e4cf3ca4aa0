/** Reads tables as papers print them and programs write them. docs/check.md has the rules. */
package org.triptych.runner.printed;
