// The playground never loses a student's work, or answers for other work than theirs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  bothSizes,
  drawn,
  drop,
  goTo,
  holds,
  inOtherBrowser,
  isMarked,
  pageTest,
  press,
  saved,
  sees,
  server,
  settled,
  submit,
} from "../../support/browser.mjs";
import { fixture, generate, printedBy, run } from "../../support/server.mjs";

const TYPED = "1 1\n1 0 5\nE 3\n";

/** Holds back replies from this route until the function that it returns is called. */
async function hold(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(route, async (request) => {
    await released;
    await request.continue().catch(() => {});
  });
  return release;
}

pageTest(
  "an address opens its problem and input",
  { problem: "siege?test=3&seed=9" },
  async (page) => {
    await drawn(page);
    assert.equal(
      await page.inputValue("#input"),
      run(["generate", "siege", "--test", "3", "--seed", "9"]),
    );
    await page.goto(`${server.url}/#reactor?profile=edge&seed=2`);
    await sees(page, ".readout", "Choose a module");
    await page.reload();
    await drawn(page);
    assert.equal(await page.inputValue("#input"), generate("reactor", "edge", 2));
    assert.equal(await page.inputValue("#source"), "edge");
  },
);

bothSizes("work outlives Reload, Back and other problems", {}, async (page) => {
  await submit(page, "#input", TYPED, "Solve");
  await page.fill("#output", "0");
  await goTo(page, "siege");
  await sees(page, "#answer", "1034");
  assert.equal(await page.inputValue("#output"), "");
  await page.goBack();
  await page.reload();
  await page.goto(`${server.url}/icon.svg`);
  await page.goBack();
  await drawn(page);
  assert.equal(await page.inputValue("#input"), TYPED);
  await press(page, "Check");
  await sees(page, "#verdict", "Accepted");
});

bothSizes("nothing overwrites what was typed", {}, async (page) => {
  await submit(page, "#input", TYPED, "Solve");
  await drop(page, "#input", { "a.in": "1 1\n2 0 5\nE 3\n" });
  await sees(page, "#input-drafts", "a.in");
  await drop(page, "#input", { "b.in": "1 1\n3 0 5\nE 3\n" });
  await sees(page, "#input-drafts", "b.in");
  await press(page, "Sample");
  await sees(page, "#answer", "12");
  await page.fill("#output", "mine");
  await drop(page, "#output", { "x.out": "7" });
  await sees(page, "#output-drafts", "x.out");
  await page.fill("#input", "another");
  await page.getByRole("link", { name: "My input 1" }).click();
  await page.getByRole("link", { name: "My output 1" }).click();
  await holds(page, "#input", TYPED);
  await holds(page, "#output", "mine");
});

pageTest("the browser's own undo and redo stay in their text", {}, async (page) => {
  await drawn(page);
  await page.locator("#input").pressSequentially("123");
  await page.keyboard.press("Control+z");
  await goTo(page, "siege");
  await sees(page, "#answer", "1034");
  await page.locator("#input").press("Control+Shift+z");
  await holds(page, "#input", fixture("siege/sample.in"));
});

pageTest(
  "an address keeps its test through a failure, a reload and Back",
  {
    problem: "siege?test=8&seed=5",
    refusals: 1,
    prepare: (page) => page.route("**/tests/8*", (route) => route.abort(), { times: 1 }),
  },
  async (page) => {
    const test = (number) => run(["generate", "siege", "--test", `${number}`, "--seed", "5"]);
    await sees(page, "#source-error", "cannot be reached");
    await page.reload();
    await holds(page, "#input", test(8));
    const release = await hold(page, "**/tests/2*");
    for (const number of ["2", "3"]) await page.selectOption("#source", number);
    await holds(page, "#input", test(3));
    release();
    await settled(page);
    await holds(page, "#input", test(3));
    await page.goBack();
    await holds(page, "#input", test(2));
  },
);

pageTest("a long text is not pasted over", {}, async (page) => {
  await drawn(page);
  await drop(page, "#input", TYPED.padEnd(300000));
  await sees(page, "#input-note", "too long to edit");
  await page.evaluate(() => navigator.clipboard.writeText("9"));
  await page.locator("#input").press("Control+v");
  await sees(page, "#input-note", "Nothing was pasted");
  assert.ok((await page.inputValue("#input")).startsWith(TYPED));
});

pageTest("a long paste leaves the text that was there", {}, async (page) => {
  await submit(page, "#input", TYPED, "Solve");
  await page.evaluate(() => navigator.clipboard.writeText("1 1 2 0 5 E 3".padEnd(300000)));
  await page.locator("#input").press("Control+a");
  await page.keyboard.press("Control+v");
  await sees(page, "#input-note", "too long to edit");
  await press(page, "Delete this input");
  await page.getByRole("link", { name: "My input 1" }).click();
  await holds(page, "#input", TYPED);
  await page.reload();
  await holds(page, "#input", TYPED);
  assert.equal(await page.locator("#input-drafts a").count(), 1);
});

inOtherBrowser("a page that Back restores keeps the newer text", "chrome", async (page, shows) => {
  async function visitAndType(query, text) {
    await page.goto(`${server.url}/${query}`);
    await shows(".readout", "Time");
    await page.type("#output", text);
    await saved(page);
  }
  await visitAndType("", "first");
  await page.evaluate(() =>
    addEventListener("pageshow", ({ persisted }) => (window.wasCached = persisted)),
  );
  await page.goto(`${server.url}/health`);
  await page.goBack();
  assert.equal(await page.evaluate(() => window.wasCached), true);

  await visitAndType("?again", "second");
  const typed = await page.$eval("#output", (area) => area.value);
  assert.match(typed, /(?=.*first)(?=.*second)/);
  await page.goBack();
  await page.waitForFunction(() => location.search === "");
  await shows("#output", typed);
  await page.reload();
  await shows("#output", typed);
});

bothSizes("texts outlive their tab, and two tabs agree", {}, async (page) => {
  const other = await page.context().newPage();
  await other.goto(`${server.url}/#delivery`);
  await submit(other, "#input", TYPED, "Solve");
  await page.getByRole("link", { name: "My input 1" }).click();
  await submit(other, "#input", `${TYPED} `, "Solve");
  await holds(page, "#input", `${TYPED} `);
  await settled(other);
  await other.close();
  const later = await page.context().newPage();
  await later.goto(server.url);
  await later.getByRole("link", { name: "My input 1" }).click();
  await holds(later, "#input", `${TYPED} `);

  await page.goto(`${server.url}/#delivery?input=1`);
  await sees(page, "#source-error", "stored in another browser");
  await holds(page, "#input", "");
});

pageTest(
  "a browser that stores nothing says so, and warns before leaving",
  {
    prepare: (page) =>
      page.addInitScript(
        () =>
          (IDBObjectStore.prototype.put = () => {
            throw new DOMException("full");
          }),
      ),
  },
  async (page) => {
    await submit(page, "#input", TYPED, "Solve");
    await sees(page, "#page-error", "cannot store your work");
    const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.reload()]);
    assert.equal(dialog.type(), "beforeunload");
  },
);

pageTest(
  "a file keeps its bytes over a reload, and a failed check of it shows",
  { refusals: 1 },
  async (page) => {
    await drawn(page);
    await drop(page, "#input", TYPED.replaceAll("\n", "\r\n"));
    await sees(page, "#rules-note", "not laid out exactly");
    await page.route("**/validate", (route) => route.abort(), { times: 1 });
    await page.reload();
    await sees(page, "#validate-error", "not known whether this input is a valid test");
    await press(page, "Try again");
    await sees(page, "#rules-note", "not laid out exactly");
  },
);

pageTest(
  "the chosen test is the one that is shown",
  { problem: "siege?test=8&seed=" },
  async (page) => {
    const test = (number, seed) => run(["generate", "siege", "--test", number, "--seed", seed]);
    await holds(page, "#input", test("8", "1"));
    await page.selectOption("#source", "3");
    await holds(page, "#input", test("3", "1"));
    await page.fill("#seed", "public");
    await press(page, "Solve");
    await holds(page, "#input", test("3", "public"));
    await press(page, "Sample");
    await holds(page, "#source", "");
  },
);

let releaseProblems;
pageTest(
  "Solve waits for a slow list of problems",
  { prepare: async (page) => (releaseProblems = await hold(page, "**/problems")) },
  async (page) => {
    await page.fill("#input", TYPED);
    await press(page, "Solve");
    releaseProblems();
    await sees(page, ".readout", "served 1 of 1");
    assert.equal(await page.inputValue("#input"), TYPED);
  },
);

pageTest(
  "Solve keeps the input after a cancelled token",
  {
    problem: "",
    refusals: 1,
    prepare: (page) =>
      page.route("**/problems", (route) => route.fulfill({ status: 401 }), { times: 1 }),
  },
  async (page) => {
    await press(page, "Cancel");
    await sees(page, "#page-error", "needs a token");
    await page.fill("#input", TYPED);
    await press(page, "Solve");
    await sees(page, ".readout", "served 1 of 1");
    await page.fill("#input", `${TYPED} `);
    await page.goto(server.url);
    await holds(page, "#input", `${TYPED} `);
  },
);

pageTest(
  "a click cancels no check, and a failed explanation spares the verdict",
  { problem: "reactor", refusals: 1 },
  async (page) => {
    await drawn(page);
    const release = await hold(page, "**/diagnose");
    await submit(page, "#output", fixture("reactor/sample.ans"), "Check");
    await page.click("canvas");
    await sees(page, "#picture", "Activations that reach");
    release();
    await sees(page, "#verdict", "Accepted");

    await page.route("**/explain", (route) => route.fulfill({ status: 503, json: {} }), {
      times: 1,
    });
    await submit(page, "#input", "1 1\n0 0 0 1 7\n", "Check");
    await sees(page, "#picture", "There is no drawing");
    await sees(page, "#verdict", "yours is 4");
    await press(page, "Try again");
    await drawn(page);
    assert.equal(await isMarked(page), true);
  },
);

pageTest(
  "the curl command needs no file, or says which",
  { problem: "siege?profile=max&seed=2" },
  async (page) => {
    await drawn(page);
    await press(page, "Copy curl command");
    const env = { ...process.env, no_proxy: "*" };
    const printed = String(execFileSync("sh", ["-c", await page.textContent("#curl")], { env }));
    assert.equal(printed, printedBy("siege", generate("siege", "max", 2)));
    const names = new Set();
    for (const seed of [3, 4]) {
      await submit(page, "#input", generate("siege", "max", seed), "Solve");
      await drawn(page);
      await press(page, "Copy curl command");
      const [, name] = (await page.textContent("#curl")).match(/@(\S+\.in)$/);
      await sees(page, "#curl-note", `Download ${name}`);
      names.add(name);
    }
    assert.equal(names.size, 2);
  },
);
