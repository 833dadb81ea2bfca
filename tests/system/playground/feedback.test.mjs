// What the playground tells a student: verdicts, causes, scores, statements and errors.
import assert from "node:assert/strict";
import {
  assertFitsWidth,
  assertInView,
  bothSizes,
  drawn,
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
import { printedBy } from "../../support/server.mjs";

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
    await assertFitsWidth(page);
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

bothSizes("the statement can be read", { problem: "reactor" }, async (page) => {
  await drawn(page);
  await page.click("#statement summary");
  await sees(page, "#statement td", /^centre$/);
  if (page.viewportSize().width < 500) await sees(page, "#statement .cut", "0,2,0");
  await screenshot(page, `statement at ${page.viewportSize().width}`);
  await goTo(page, "siege");
  await sees(page, "#statement ol li", "Gaps in the starting camp close");
  await assertFitsWidth(page);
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
    await page.unroute("**/delivery");
    await submit(page, "#input", "1 1\n1 0 5\nE 3\n", "Solve");
    await sees(page, "#answer", "0");
    assert.equal(await page.locator(".notice.bad:visible").count(), 0);
    await assertInView(page, "#answer");
  },
);

bothSizes(
  "an input that breaks the contest's rules gets a note",
  { problem: "reactor", refusals: 1 },
  async (page) => {
    await submit(page, "#input", "1  1\n0 0 0 1 1\n", "Solve");
    await sees(page, "#rules-note", "not laid out exactly");
    await submit(page, "#input", "801  1\n0 0 0 1 1", "Solve");
    await sees(page, "#rules-note", "breaks the contest's rules");
    await submit(page, "#input", "hello", "Solve");
    await sees(page, "#error", 'The input is wrong on line 1: the input starts with "hello"');
    assert.ok(await page.locator("#rules-note").isHidden());
  },
);

pageTest(
  "a wrong address says what is wrong with it",
  { problem: "Siege?test=21", refusals: 1 },
  async (page) => {
    await sees(page, "#source-error", "it must be a number from 1 to 20");
    await page.goto(page.url().replace(/#.*/, "#seige"));
    await sees(page, "#page-error", 'There is no problem "seige"');
    await goTo(page, "reactor");
    await drawn(page);
    assert.ok(await page.locator("#page-error").isHidden());
  },
);
