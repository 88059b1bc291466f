# Bash completion for carom. Commands, options and levels are read from the program itself.
_carom() {
    local carom=$1 word=$2 before=$3 command=play words=
    local commands help endings='json$'
    commands=$("$carom" --help | sed -n 's/^  \([a-z][a-z]*\)  *[A-Z].*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        command=${COMP_WORDS[1]}
    fi
    help=$("$carom" "$command" --help)
    if [[ $before == --* ]]; then
        words=$(sed -n "s/.* --${before//[^a-z]/} \([a-z]*|[a-z|]*\).*/\1/p" <<<"$help" | tr '|' ' ')
    fi
    COMPREPLY=()
    if [[ $word == -* ]]; then
        words=$(sed -n 's/^  .\{3\} \(--[a-z-]*\).*/\1/p' <<<"$help")
        ((COMP_CWORD > 1)) || words+=' --version'
    elif [[ -z $words ]]; then
        ((COMP_CWORD > 1)) || words=$commands
        if [[ $command =~ ^(import|problems|verify|progress)$ || $before =~ ^(-o|--output)$ ]]; then
            endings=.
        else
            words+=" $("$carom" list | cut -d' ' -f1)"
        fi
        mapfile -t COMPREPLY < <(compgen -d -- "$word"; compgen -f -- "$word" | grep -iE "$endings")
    fi
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o filenames -F _carom carom
