# shellcheck shell=bash
# Completion for bash. The program itself knows the candidates.

_tarn() {
  local words candidate line=${COMP_LINE:0:COMP_POINT}
  # shellcheck disable=SC2162  # a backslash should join words, as it does on the command line
  read -a words <<<"$line"
  [[ $line == *[^\\]' ' ]] && words+=('')
  # Bash replaces only what follows the last "=" or ":" of a word.
  local kept=${words[-1]%"$2"}
  COMPREPLY=()
  while IFS= read -r candidate; do
    if [[ $candidate == :files ]]; then
      compopt -o filenames
      mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
    else
      [[ $candidate == *= ]] && compopt -o nospace
      COMPREPLY+=("${candidate#"$kept"}")
    fi
  done < <("$1" --complete "${words[@]:1}" 2>/dev/null)
}

complete -F _tarn tarn
