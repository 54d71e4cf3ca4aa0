/** Tables set out for people, and written as HTML, LaTeX or Markdown. */
package org.triptych.runner.display;
