import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { beforeAll, describe, expect, test } from "vitest";
import { agentOf, shellOf } from "./callers.ts";
import { collect, errorOf, numbered, PNG } from "./data.ts";
import { shop, user } from "./setting.ts";

const { sdk, baseUrl } = shop;
const login = { username: "alice", password: "through the looking-glass" };
const env = { SHOP_BASE_URL: baseUrl, SHOP_USERNAME: login.username, SHOP_PASSWORD: login.password };
const signIn = (as = login) => sdk.createClient({ baseUrl, credentials: { OAuth2PasswordBearer: as } });
const client = signIn();

// The shop gives 20 at most.
const CUPS = numbered("Cup", 45);
const STEPS = [1, 2, 3].map((step) => ({ step, done: step === 3 }));
const namesOf = (items) => items.map(({ name }) => name);
const newItem = async (name) => (await sdk.createItem(client, { name, price: 1 })).id;

/** What must hold of the FastAPI app's package, against the app. */
export function shopWorks() {
  beforeAll(async () => {
    for (const name of CUPS) await sdk.createItem(client, { name, price: 2.5, tags: ["cup"] });
  });
  describe("from code", fromCode);
  describe("from the shell", fromShell);
  describe("for an agent", forAgent);
}

function fromCode() {
  test("a password gets one token for many calls, and another once the server has dropped it", async () => {
    const paths = [];
    const spy = (request, init) => {
      paths.push(new URL(request.url ?? request).pathname);
      return fetch(request, init);
    };
    // Clients that are given one login object share its token.
    const alice = sdk.createClient({
      baseUrl,
      fetch: spy,
      credentials: { OAuth2PasswordBearer: { ...login } },
    });
    const logins = () => paths.filter((path) => path === "/token").length;

    const users = await Promise.all([1, 2, 3, 4].map(() => sdk.readUsersMe(alice)));
    expect(users).toEqual(Array(4).fill({ username: "alice" }));
    expect(logins()).toBe(1);

    await sdk.logout(alice);
    expect(await sdk.readUsersMe(alice)).toEqual({ username: "alice" });
    expect(logins()).toBe(2);
  });

  test("a wrong password gives the server's reason, and is not repeated", async () => {
    const error = await errorOf(sdk.readUsersMe(signIn({ ...login, password: "jabberwocky" })));
    expect(error.message).toContain("Incorrect username or password");
    expect(`${error.stack} ${JSON.stringify(error)}`).not.toContain("jabberwocky");
  });

  test("a list by skip and limit comes whole", async () => {
    const pages = await collect(sdk.readItems.pages(client, { tag: "cup" }));
    expect(pages.length).toBeGreaterThan(2);
    expect(namesOf(await collect(sdk.readItems.items(client, { tag: "cup" })))).toEqual(CUPS);
  });

  test("a file comes back as it was sent, though the document promises JSON", async () => {
    const item_id = await newItem("Jug");
    const file = new File([PNG], "jug é.png", { type: "image/png" });
    expect(await sdk.uploadPhoto(client, { item_id, file, caption: "Front" })).toEqual({
      filename: "jug é.png",
      content_type: "image/png",
      caption: "Front",
      size: PNG.length,
    });
    expect(await sdk.downloadPhoto(client, { item_id })).toEqual(new Uint8Array(PNG));
    expect(await buffer(await sdk.downloadPhoto.stream(client, { item_id }))).toEqual(PNG);
  });

  test("server-sent events and JSON lines arrive parsed", async () => {
    const events = await collect(sdk.watchProgress.events(client, { item_id: 1 }));
    expect(events.map(({ data }) => data)).toEqual(STEPS);
    const lines = await collect(sdk.exportItems.events(client, { tag: "cup" }));
    expect(namesOf(lines.map(({ data }) => data))).toEqual(CUPS);
  });

  test("a 422 carries its details, and isError tells it from a 404", async () => {
    const error = await errorOf(sdk.createItem(client, { name: "Free", price: 0 }));
    expect([404, 422].map((status) => sdk.createItem.isError(error, status))).toEqual([false, true]);
    expect(error.body.detail[0].loc).toEqual(["body", "price"]);
    expect(error.message).toMatch(/price.*Input should be greater than 0/);
  });

  test("a record is edited and sent back, and is a 404 once deleted", async () => {
    const delivery = { kind: "courier", location: [51.5, -0.1] };
    const created = await sdk.createItem(client, { name: "Vase", price: 9, delivery });
    const item_id = created.id;
    const item = await sdk.readItem(client, { item_id });
    await sdk.updateItem(client, { ...item, item_id, price: 12 });
    expect(await sdk.readItem(client, { item_id })).toEqual({ ...created, delivery, price: 12 });

    expect(await sdk.deleteItem(client, { item_id })).toBeUndefined();
    const error = await errorOf(sdk.readItem(client, { item_id }));
    expect(error).toBeInstanceOf(sdk.NotFoundError);
    expect(error.body).toEqual({ detail: "Item not found" });
  });
}

function fromShell() {
  const { run, json } = shellOf(shop, env);
  const linesOf = async (...args) =>
    (await run(args, { reject: true })).stdout.split("\n").map((line) => JSON.parse(line));

  test("it signs in with a password, and lists every page", async () => {
    expect(namesOf(await json("readItems", "--tag", "cup"))).toEqual(CUPS);
  });

  test("it uploads and downloads a file", async () => {
    const id = await newItem("Bowl");
    writeFileSync(join(user.folder, "bowl.png"), PNG);
    const photo = await json("uploadPhoto", "--item-id", id, "--file", "bowl.png");
    expect(photo).toMatchObject({ filename: "bowl.png", content_type: "image/png", size: PNG.length });
    await run(["downloadPhoto", "--item-id", id, "--output", "copy.png"], { reject: true });
    expect(readFileSync(join(user.folder, "copy.png"))).toEqual(PNG);
    const piped = await run(["downloadPhoto", "--item-id", id], {
      encoding: "buffer",
      stripFinalNewline: false,
    });
    expect(Buffer.from(piped.stdout)).toEqual(PNG);
  });

  test("it prints a line for each event", async () => {
    expect(await linesOf("watchProgress", "--item-id", 1)).toEqual(STEPS.map((data) => ({ data })));
    expect(namesOf(await linesOf("exportItems", "--tag", "cup"))).toEqual(CUPS);
  });

  test("it creates, edits and deletes, and then reports the server's 404", async () => {
    const created = await json("createItem", "--name", "Mug", "--price", 4, "--size", "large");
    const { id } = created;
    const edited = await run(["updateItem", "--item-id", id, "--input", "-", "--price", 5], {
      input: JSON.stringify(created),
      stdin: "pipe",
      reject: true,
    });
    expect(JSON.parse(edited.stdout)).toEqual({ ...created, price: 5 });

    await run(["deleteItem", "--item-id", id, "--yes"], { reject: true });
    expect(await run(["readItem", "--item-id", id])).toMatchObject({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringMatching(/Item not found.*404/),
    });
  });
}

function forAgent() {
  test("it signs in, lists, sends and sees an image, reads events, edits and deletes", async () => {
    const agent = await agentOf(shop, env);
    expect(namesOf(await agent.list("readItems", { tag: "cup" }))).toEqual(CUPS);

    const pot = { name: "Pot", price: 3 };
    const created = await agent.write("createItem", pot);
    const item_id = created.id;
    const base64 = PNG.toString("base64");
    await agent.write("uploadPhoto", { item_id, file: { base64, contentType: "image/png" } });
    const { content } = await agent.call("call_read", { name: "downloadPhoto", input: { item_id } });
    expect(content).toContainEqual({ type: "image", data: base64, mimeType: "image/png" });

    expect(await agent.read("watchProgress", { item_id })).toMatch(/"step": ?1.*"step": ?2.*"step": ?3/s);
    await expect(agent.write("createItem", pot)).rejects.toThrow(/already exists.*409/);
    expect(await agent.write("updateItem", { ...created, item_id, price: 6 })).toMatchObject({
      name: "Pot",
      price: 6,
    });
    await agent.write("deleteItem", { item_id });
    await expect(agent.read("readItem", { item_id })).rejects.toThrow(/Item not found.*404/);
  });
}
