# shellcheck shell=sh
# Makes the npm tarball.

pack() {
  need_node
  build
  # Tells tools/release/prepare.js not to build again.
  run env BRICKFALL_BUILT=1 npm pack
}
