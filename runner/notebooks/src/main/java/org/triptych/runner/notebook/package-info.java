/** What a notebook's cells can call. */
package org.triptych.runner.notebook;
