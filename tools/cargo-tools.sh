# Sourced by the other tools: builds cargo subcommands into the user's cache, unless they are on the path.

tools_cache=${XDG_CACHE_HOME:-$HOME/.cache}/retrace/checkers
export PATH=$PATH:$tools_cache/bin

has() { command -v "$1" >/dev/null; }

# need_cargo_tool NAME VERSION [OPTION...]. The options go to `cargo install`.
need_cargo_tool() {
  has "$1" && return
  echo "Building $1, once." >&2
  # Unoptimised, since each takes far longer to build than to run. Some optimise their dependencies
  # even in a debug build, unless they are told not to.
  cargo install --quiet --debug --locked --root "$tools_cache" "$1@$2" \
    --config 'profile.dev.debug=false' --config 'profile.dev.package."*".opt-level=0' "${@:3}"
}
