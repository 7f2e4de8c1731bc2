import type { Context } from "../context.ts";

// Each asks `NAME __complete` with the words so far, and falls back on file names.
const scriptsFor = (name: string, id = name.replace(/\W/g, "_")) =>
  new Map([
    [
      "bash",
      `_${id}() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(${name} __complete "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _${id} ${name}`,
    ],
    [
      "zsh",
      `_${id}() {
  local -a found=(\${(f)"$(${name} __complete "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _${id} ${name}`,
    ],
    [
      "fish",
      `function _${id}
  set -l current (commandline -ct)
  ${name} __complete (commandline -opc)[2..] "$current" 2>/dev/null
end
complete -c ${name} -a '(_${id})'`,
    ],
  ]);

export function printCompletion(this: Context, _flags: unknown, shell: string): void {
  const script = scriptsFor(this.api.name).get(shell);
  if (!script) throw new Error(`There is no completion for ${shell}. Give bash, zsh or fish.`);
  this.stdout.print(script.split("\n"));
}
