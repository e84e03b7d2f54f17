# shellcheck shell=bash

# check_page FILE [CHROMIUM-OPTION...]: opens a page of the current folder in headless Chromium,
# prints the "ok: " and "FAILED: " lines that its script wrote, and fails unless all passed.
check_page() {
  local browser=(chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync
    --disable-background-networking --disable-component-update "--user-data-dir=$PWD/profile")
  ((EUID != 0)) || browser+=(--no-sandbox) # Chromium will not start as root otherwise
  "${browser[@]}" "${@:2}" --dump-dom "file://$PWD/$1" >page.html 2>log || cat log >&2
  grep -E '^(ok|FAILED): ' page.html
  grep -qx 'every check passed' page.html
}
