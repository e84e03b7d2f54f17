#compdef tarn
# Completion for zsh. The program itself knows the candidates.

local -a candidates
candidates=(${(f)"$(${words[1]} --complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
compadd -S '' -- ${(M)candidates:#*=}
compadd -- ${candidates:#(*=|:files)}
[[ ${candidates[-1]} != :files ]] || _files
(( compstate[nmatches] > 0 ))
