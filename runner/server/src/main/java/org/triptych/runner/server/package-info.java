/** The routes and the page of {@code triptych serve}: a thin shell over the papers' tools. */
package org.triptych.runner.server;
