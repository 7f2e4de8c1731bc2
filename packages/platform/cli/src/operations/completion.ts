import type { Context } from "../context.ts";

// Each asks `codesec __complete` with the words so far, and falls back on file names.
const SCRIPTS = new Map([
  [
    "bash",
    `_codesec() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(codesec __complete "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _codesec codesec`,
  ],
  [
    "zsh",
    `_codesec() {
  local -a found=(\${(f)"$(codesec __complete "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _codesec codesec`,
  ],
  [
    "fish",
    `function __codesec
  set -l current (commandline -ct)
  codesec __complete (commandline -opc)[2..] "$current" 2>/dev/null
end
complete -c codesec -a '(__codesec)'`,
  ],
]);

export function printCompletion(this: Context, _flags: unknown, shell: string): void {
  const script = SCRIPTS.get(shell);
  if (!script) throw new Error(`There is no completion for ${shell}. Give bash, zsh or fish.`);
  this.stdout.print(script.split("\n"));
}
