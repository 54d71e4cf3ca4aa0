/** YAML and JSON files, as typed records. */
package org.triptych.documents;
