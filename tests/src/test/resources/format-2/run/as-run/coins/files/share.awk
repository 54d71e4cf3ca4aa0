{ all += $2; if ($1 == "heads") heads = $2 }
END { print "side,share"; print "heads," heads / all }
