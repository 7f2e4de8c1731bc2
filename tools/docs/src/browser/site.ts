import { setUpSearch } from "./search-dialog.ts";
import type { Entry } from "./search-index.ts";

declare const codesecEntries: Entry[];

setUpSearch(codesecEntries);

// A page served over plain http, other than from loopback, has no clipboard.
for (const block of navigator.clipboard ? document.querySelectorAll(".code") : []) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Copy" });
  button.addEventListener("click", async () => {
    button.textContent = await navigator.clipboard.writeText(block.firstChild?.textContent ?? "").then(
      () => "Copied",
      () => "Not allowed",
    );
    setTimeout(() => button.replaceChildren("Copy"), 1500);
  });
  block.append(button);
}
