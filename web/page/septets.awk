# Turns bytes, as `od -An -v -tu1` lists them, into text that holds seven bits in each byte.
# That is a seventh smaller than base64. loader.js reads it. Run it with LC_ALL=C.
#
# A septet stands for itself, except for the four that HTML would change or act on. Such a one
# shares a character of two bytes with the septet after it, so it costs no more than the others.

BEGIN {
  unsafe[0] = 1
  unsafe[10] = 2
  unsafe[13] = 3
  unsafe[60] = 4
  NO_SEPTET = 5
}

function put(septet,  code) {
  if (waiting) {
    code = waiting * 128 + septet
    printf "%c%c", 192 + int(code / 64), 128 + code % 64
    waiting = 0
  } else if (septet in unsafe) {
    waiting = unsafe[septet]
    waiting_septet = septet
  } else {
    printf "%c", septet
  }
}

function take(byte) {
  held = held * 256 + byte
  for (bits += 8; bits >= 7; bits -= 7) {
    put(int(held / 2 ^ (bits - 7)))
    held %= 2 ^ (bits - 7)
  }
}

{ for (field = 1; field <= NF; field++) take($field) }

# The last septet is filled up with zeros. If it is unsafe, it takes the second place in a pair
# whose first is empty.
END {
  if (bits > 0) put(held * 2 ^ (7 - bits))
  if (waiting) {
    septet = waiting_septet
    waiting = NO_SEPTET
    put(septet)
  }
  print ""
}
