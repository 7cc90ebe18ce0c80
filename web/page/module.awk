# Rewrites one ES module as part of a classic script, since a page on a disk cannot import.
# The module keeps a scope of its own, and its exports go into `modules`, under `name`.
#
# It knows `import { a, b } from "./file.js";`, and `export` before a declaration.

BEGIN { print "modules[\"" name "\"] = (() => {" }

/^import \{/ { sub(/^import/, "const"); in_import = 1 }

in_import && / from "/ {
  sub(/ from "\.\//, " = modules[\"")
  sub(/\.js";$/, "\"];")
  in_import = 0
}

/^export / {
  sub(/^export /, "")
  declared = ($1 == "async") ? $3 : $2
  sub(/\(.*/, "", declared)
  exports = exports declared ", "
}

{ print }

END { print "return { " exports "};\n})();" }
