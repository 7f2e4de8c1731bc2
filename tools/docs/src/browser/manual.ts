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

// Each page is a new document, in which the menu would start at its top again.
const menu = document.querySelector(".menu");
if (menu) {
  menu.scrollTop = Number(sessionStorage.getItem("menu"));
  menu.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  addEventListener("pagehide", () => sessionStorage.setItem("menu", String(menu.scrollTop)));
}
