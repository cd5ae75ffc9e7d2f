# shellcheck shell=sh
# Serves, builds and measures the game.

export TRUNK_SKIP_VERSION_CHECK=true

need_build_tools() {
  need_wasm_target
  need_trunk
  need_wasm_bindgen
  need_wasm_opt
}

serve() {
  need_build_tools
  say trunk serve "$@"
  exec trunk serve "$@"
}

# Builds at most once in a run, however many checks ask.
build() {
  [ -z "${built:-}" ] || return 0
  need_build_tools
  run trunk build --release
  if have node && have npm; then
    need_node_modules
    run node tools/release/minify.js
  else
    say "Node.js is missing, so the JavaScript in dist/ is not minified"
  fi
  run sh tools/dev/stamp.sh dist
  built=yes
}

check_size() {
  need_node
  build
  run node tools/size.js
}
