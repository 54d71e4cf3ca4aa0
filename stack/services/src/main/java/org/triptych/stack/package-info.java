/** Starts and stops the embedded servers. This package loads none of the engines' classes. */
package org.triptych.stack;
