/** The catalogue of data sets: where each is looked for, and how a missing one is fetched. */
package org.triptych.data;
