# shellcheck shell=bash
# Shared by the scripts that build tarn. Sets `root` to the top of the checkout.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# configure NAME [CMAKE-OPTION...]: sets up build/NAME. Prints only if it fails.
configure() {
  local log
  log=$(cmake -S "$root" -B "$root/build/$1" -G Ninja "${@:2}" 2>&1) || {
    echo "$log" >&2
    return 2
  }
}

# build NAME TARGET...: brings targets of build/NAME up to date. Prints to standard error, and
# nothing when there is no work. Callers that start together take turns.
build() {
  local folder=$root/build/$1
  mkdir -p "$folder"
  {
    flock 9
    [[ -f $folder/build.ninja ]] || configure "$1" || return
    ninja -C "$folder" -j "$(nproc)" "${@:2}" </dev/null | show_progress >&2 || return 2
  } 9>"$root/build/.$1.lock"
}

# Ninja's output without its remarks on having nothing to do.
show_progress() {
  sed --unbuffered -E '/^ninja: (Entering|no work)|Re-checking globbed/d'
}
