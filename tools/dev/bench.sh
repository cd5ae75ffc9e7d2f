# shellcheck shell=sh
# The benchmarks. docs/performance.md gives their methods.

# bench [PART] [ARGUMENT]
bench() {
  case ${1:-} in
    cpu | frames | replays | library | bot-wasm | endurance) bench_in_browser "$@" ;;
    engine | bot) bench_natively "$1" ;;
    *)
      [ $# -eq 0 ] || [ -f "$1/index.html" ] || die "'$1' is neither a benchmark nor a folder with an index.html"
      check_size
      bench_in_browser cpu "$@"
      for name in frames replays library bot-wasm; do bench_in_browser "$name"; done
      for name in engine bot; do bench_natively "$name"; done
      ;;
  esac
}

bench_in_browser() {
  script=benches/$1.js
  shift
  need_node_modules
  need_chromium
  build
  run node "$script" "$@"
}

bench_natively() {
  need_rust
  run cargo bench --profile fast --bench "$1"
}
