/** What the workflow steps share. Nothing here knows of Oozie. */
package org.triptych.steps;
