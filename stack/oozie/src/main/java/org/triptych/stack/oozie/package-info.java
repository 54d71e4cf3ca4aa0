/** The main class of the embedded Oozie server. */
package org.triptych.stack.oozie;
