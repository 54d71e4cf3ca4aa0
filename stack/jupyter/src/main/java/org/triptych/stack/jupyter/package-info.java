/** The main class of the notebooks' kernel. */
package org.triptych.stack.jupyter;
