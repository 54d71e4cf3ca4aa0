/** What the methods are judged with. */
package org.triptych.evaluation;
