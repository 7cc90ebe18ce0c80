# Sourced by the other tools: installs Debian packages, and starts a private X server and sound server.

need_packages() {
  local sudo=(); [ "$(id -u)" = 0 ] || sudo=(sudo)
  dpkg -s "$@" >/dev/null 2>&1 && return
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Installs what tools/build-web needs, and sets $web_toolchain to the option that it must be given.
need_web_tools() {
  command -v openssl >/dev/null || need_packages openssl
  command -v xz >/dev/null || need_packages xz-utils
  command -v python3 >/dev/null || need_packages python3
  # Where rustup cannot add the target, a Rust from conda-forge builds the page.
  local target=wasm32-unknown-unknown
  web_toolchain=
  if [ ! -d "$(rustc --print target-libdir --target "$target")" ]; then
    rustup target add "$target" || web_toolchain=--conda
  fi
}

# Sets $work, a scratch folder, and $x_server, a process id. Both go when the script ends.
start_desktop() {
  need_packages xvfb xdotool pulseaudio pulseaudio-utils libasound2-plugins libxcursor1
  work=$(mktemp -d)
  Xvfb -displayfd 3 -screen 0 1920x1200x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
  x_server=$!
  export XDG_RUNTIME_DIR=$work PULSE_SERVER=unix:$work/pulse.sock ALSA_CONFIG_PATH=$work/alsa.conf RETRACE_DATA_DIR=$work/data
  echo 'pcm.!default { type pulse }' >"$ALSA_CONFIG_PATH"
  HOME=$work pulseaudio -n --daemonize=no --exit-idle-time=-1 -L "module-null-sink rate=48000 norewinds=1" \
    -L "module-native-protocol-unix socket=$work/pulse.sock auth-anonymous=1" 2>/dev/null &
  trap "kill $x_server $!; wait; rm -rf '$work'" EXIT
  until [ -s "$work/display" ] && pactl info >/dev/null 2>&1; do sleep 0.1; done
  DISPLAY=":$(cat "$work/display")"
  export DISPLAY
  unset WAYLAND_DISPLAY
}
