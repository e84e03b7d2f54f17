# Completion for fish. The program itself knows the candidates.

function __tarn_candidates
    set -l words (commandline --tokenize --cut-at-cursor --current-process)
    set -l typed (commandline --cut-at-cursor --current-token)
    for candidate in ($words[1] --complete $words[2..] "$typed" 2>/dev/null)
        if test $candidate = :files
            __fish_complete_path "$typed"
        else
            echo $candidate
        end
    end
end

complete --command tarn --no-files --arguments '(__tarn_candidates)'
