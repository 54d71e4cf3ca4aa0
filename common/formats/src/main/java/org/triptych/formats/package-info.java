/** Reading text and tables as people save them, and the orderings that make results repeatable. */
package org.triptych.formats;
