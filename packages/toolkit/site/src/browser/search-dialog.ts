import { createSearch, type Entry, type Hit } from "./search-index.ts";

export function setUpSearch(entries: Entry[]): void {
  const dialog = document.querySelector("#search") as HTMLDialogElement;
  const [input, list, status] = dialog.children as unknown as [HTMLInputElement, HTMLElement, HTMLElement];
  let search: ReturnType<typeof createSearch> | undefined;

  function open(): void {
    if (!dialog.open) dialog.showModal();
    input.select();
  }

  /** After an arrow key the focus is on a result, and typing should still refine the search. */
  function sendTypingToInput({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key === "Backspace" || (key.length === 1 && !ctrlKey && !metaKey)) input.focus();
  }

  document.querySelector("#open-search")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).closest("input, textarea, [contenteditable]");
    if (event.ctrlKey || event.metaKey ? event.key !== "k" : event.key !== "/" || isTyping) return;
    event.preventDefault();
    open();
  });

  input.addEventListener("input", () => {
    search ??= createSearch(entries);
    const hits = search(input.value);
    list.replaceChildren(...hits.map(item));
    status.textContent = hits.length || !input.value.trim() ? "" : `Nothing matches “${input.value}”.`;
  });

  dialog.addEventListener("keydown", (event) => {
    // Scalar has shortcuts of its own.
    event.stopPropagation();
    const stops = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(event.target as HTMLInputElement) + step]?.focus();
    else if (event.key === "Enter" && event.target === input) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return sendTypingToInput(event);
    event.preventDefault();
  });

  dialog.addEventListener("click", ({ target }) => {
    // A click on the backdrop has the dialog as its target.
    if (target === dialog || (target as Element).closest("a")) dialog.close();
  });
}

function item({ url, title, context, excerpt, maturity }: Hit): HTMLElement {
  const element = (tag: string, properties: object): HTMLElement =>
    Object.assign(document.createElement(tag), properties);
  // On the reference, a bare fragment moves without a reload, whether the address ends in "/" or "index.html".
  const link = element("a", { href: "Scalar" in window ? url.replace(/^index\.html/, "") : url });
  link.append(element("strong", { textContent: title }));
  if (maturity) link.append(element("mark", { textContent: maturity, className: maturity }));
  link.append(element("small", { textContent: context }), element("span", { textContent: excerpt }));
  const row = element("li", {});
  row.append(link);
  return row;
}
