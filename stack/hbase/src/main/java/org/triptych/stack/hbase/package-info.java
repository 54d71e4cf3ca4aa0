/** The embedded HBase and its ZooKeeper, which admit only those who can read their key. */
package org.triptych.stack.hbase;
