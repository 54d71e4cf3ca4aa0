/** What all commands share. Results go to standard output, warnings to standard error. */
package org.triptych.commands;
