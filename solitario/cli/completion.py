"""`solitario completion`: a script for the shell, made from the parser."""

import re

import shtab

from solitario.cli.arguments import SHELLS, parser_for
from solitario.cli.context import Context
from solitario.cli.errors import UsageError

_BASH_EQUALS = """
# Bash makes three words of --flag=value, and the function above expects two.
_solitario() {
  local words=() current=$COMP_CWORD at
  for at in "${!COMP_WORDS[@]}"; do
    if [[ ${COMP_WORDS[at]} != "=" ]]; then
      words+=("${COMP_WORDS[at]}")
    elif (( at == COMP_CWORD )); then
      words+=("")
    elif (( at < COMP_CWORD )); then
      current=$(( current - 1 ))
    fi
  done
  local COMP_WORDS=("${words[@]}") COMP_CWORD=$current
  _shtab_solitario
}
complete -o bashdefault -F _solitario solitario"""


def completion(context: Context) -> None:
    shell = context.arguments.shell
    if shell is None:
        raise UsageError(context.say("usage.no_shell", choices=context.say.either(SHELLS)))
    top = parser_for(context.say)
    for parser in (top, *top.commands.values()):
        for action in parser.files:
            action.complete = shtab.FILE  # type: ignore[attr-defined]
    script = shtab.complete(top, shell)
    print(_mended_for_zsh(script) if shell == "zsh" else script + _BASH_EQUALS)


def _mended_for_zsh(script: str) -> str:
    """shtab allows no = between a flag and its value, and only one of any number of files."""
    script = re.sub(r'(?m)^( *"--[\w-]+)(?=\[.*\]:)', r"\1=", script)
    return script.replace('"(*)::', '"*:')
