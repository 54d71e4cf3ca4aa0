/** Each benchmark checks that a peer gives the same results, then times both in one run. */
package org.triptych.benchmarks;
