/** An experiment's steps and what each reads, be they commands or a workflow's actions. */
package org.triptych.runner.graph;
