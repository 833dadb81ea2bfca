// What the playground tells a student: verdicts, causes, scores, statements and errors.
import assert from "node:assert/strict";
import {
  assertInView,
  bothSizes,
  drawn,
  drop,
  goTo,
  pageTest,
  press,
  recordWriting,
  screenshot,
  sees,
  selection,
  settled,
  submit,
  written,
} from "../../support/browser.mjs";
import { printedBy, run } from "../../support/server.mjs";

for (const [problem, cause, words, picture] of [
  ["delivery", "no-plus-one", "not by the passes plus one", ".viewport canvas"],
  ["siege", "ends-at-last-command", "stop at the last command", ".camp"],
  ["reactor", "ignores-centres", "centre every activation", ".viewport canvas"],
]) {
  bothSizes(`${problem}'s verdict, cause and picture are in view`, { problem }, async (page) => {
    await drawn(page);
    await submit(
      page,
      "#output",
      printedBy(problem, await page.inputValue("#input"), cause),
      "Check",
    );
    await sees(page, ".causes", words);
    await settled(page);
    await assertInView(page, "#verdict");
    await assertInView(page, picture);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      page.viewportSize().width,
    );
  });
}

pageTest(
  "a short or malformed output is marked, and 64 bits are exact",
  { prepare: recordWriting },
  async (page) => {
    for (const [output, caption] of [
      ["0 1", "Person 3. Yours: missing. Right: 3"],
      ["0 1 3 12.0 -1", "Person 4. Yours: not an integer. Right: 12"],
      ["9007199254740993", "Person 1. Yours: 9007199254740993. Right: 0"],
    ]) {
      await drawn(page);
      await submit(page, "#output", output, "Check");
      await sees(page, "#verdict", "✕");
      assert.ok(
        (await written(page)).some(({ text }) => text === caption),
        caption,
      );
    }
  },
);

bothSizes(
  "dropped outputs are scored, and a failed test opens",
  { problem: "siege" },
  async (page) => {
    await drawn(page);
    await page.fill("#seed", "5");
    const input = (test) => run(["generate", "siege", "--test", `${test}`, "--seed", "5"]);
    const files = { "notes.md": "", "1.out": printedBy("siege", input(1)), "2.out": "7" };
    await drop(page, "h1", files);
    await sees(page, "#grade", "Score: 5 of 100, with seed 5");
    await sees(page, "#grade", "small: 5 of 20");
    await sees(page, "#grade", "left out: notes.md");
    await screenshot(page, `score at ${page.viewportSize().width}`);
    await press(page, "Test 2: ✕ Wrong answer");
    await sees(page, "#verdict", "yours is 7");
    await drawn(page);
    assert.equal(await page.inputValue("#input"), input(2));
    assert.match(page.url(), /#siege\?test=2&seed=5$/);
  },
);

bothSizes("the statement can be read", { problem: "reactor" }, async (page) => {
  await drawn(page);
  await page.click("#statement summary");
  await sees(page, "#statement td", /^centre$/);
  await goTo(page, "siege");
  await sees(page, "#statement ol li", "Gaps in the starting camp close");
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize().width,
  );
});

bothSizes(
  "errors are in view, in plain words, and go when mended",
  { refusals: 3 },
  async (page) => {
    await submit(
      page,
      "#input",
      '{"people": [], "moves": [{"direction": "E", "distance": -25}]}',
      "Check",
    );
    await sees(page, "#error", "distance is -25");
    await assertInView(page, "#error");
    assert.equal(await selection(page), "-25");
    await page.keyboard.type("5");
    await page.locator("#error").waitFor({ state: "hidden" });
    await page.route("**/delivery", (route) => route.abort(), { times: 1 });
    await press(page, "Solve");
    await sees(page, "#error", "The server cannot be reached");
    await page.route("**/delivery", (route) => route.fulfill({ status: 503, json: { a: 1 } }));
    await press(page, "Solve");
    await sees(page, "#error", "The server is busy or down");
  },
);
