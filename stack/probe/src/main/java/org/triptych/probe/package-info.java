/** The jobs of {@code triptych doctor --cluster}. */
package org.triptych.probe;
