sort "$tosses" | uniq -c | awk '{ print $2 "," $1 }'
