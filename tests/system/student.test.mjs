// The playground as a student uses it: finding a mistake, keeping their work, and on a phone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  PHONE,
  assertInView,
  bothSizes,
  drop,
  isMarked,
  pageTest,
  press,
  recordWriting,
  screenshot,
  sees,
  selection,
  server,
  settled,
  submit,
  written,
} from "../support/browser.mjs";
import { fixture, generate, naive, run } from "../support/server.mjs";

const TYPED = "1 1\n1 0 5\nE 3\n";
const printedBy = (problem, input, ...cause) =>
  String(execFileSync(naive, [problem, ...cause], { input }));
const goTo = (page, problem) => page.locator("#problems a", { hasText: problem }).click();
const drawn = (page) => page.locator(".readout").waitFor();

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

pageTest("typed text can be brought back, and a long one is not pasted over", {}, async (page) => {
  await submit(page, "#input", TYPED, "Solve");
  await press(page, "Sample");
  await sees(page, "#answer", "12");
  await press(page, "Generate");
  await page.waitForURL(/profile/);
  await page.click("#undo");
  assert.equal(await page.inputValue("#input"), TYPED);

  await drop(page, "#input", TYPED.padEnd(300000));
  await sees(page, "#input-note", "too long to edit");
  await page.evaluate(() => navigator.clipboard.writeText("9"));
  await page.locator("#input").press("Control+v");
  await sees(page, "#input-note", "Nothing was pasted");
  assert.ok((await page.inputValue("#input")).startsWith(TYPED));
});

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
    refusals: 1,
    prepare: (page) =>
      page.route("**/problems", (route) => route.fulfill({ status: 401 }), { times: 1 }),
  },
  async (page) => {
    await press(page, "Cancel");
    await sees(page, "#error", "needs a token");
    await page.fill("#input", TYPED);
    await press(page, "Solve");
    await sees(page, ".readout", "served 1 of 1");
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

bothSizes("siege leads to the minute, and steps through it", { problem: "siege" }, async (page) => {
  await drawn(page);
  await submit(page, "#output", "430", "Check");
  await sees(page, "#picture .wrong", /running total after minute 4|first differs/);
  const timeline = page.locator(".timeline canvas");
  const { width } = await timeline.boundingBox();
  await timeline.click({ position: { x: (4.5 * width) / 16, y: 9 } });
  await sees(page, ".readout", "Minute 4 of");
  // One formation of kind 3 launches, and another takes its cells. That one formed in minute 3.
  assert.equal(await page.locator('.camp .changed[data-due="6"]', { hasText: "C" }).count(), 3);
  await page.keyboard.press("ArrowRight");
  for (const [step, cells] of [
    ["Step 2", 3],
    ["Step 3", 3],
    ["Step 4", 3],
  ]) {
    await press(page, step);
    assert.equal(await page.locator(".camp .involved").count(), cells);
  }
  await screenshot(page, `cascade at ${page.viewportSize().width}`);
  await page.goto(`${server.url}/#siege?profile=edge&seed=1`);
  await sees(page, ".battle", "close the gaps");
  await press(page, "As typed");
  const typed = (await page.locator(".camp td").allTextContents())
    .map((cell) => cell || "0")
    .join("");
  assert.equal(
    typed,
    generate("siege", "edge", 1)
      .match(/^\d{10}$/gm)
      .join(""),
  );
});

bothSizes("delivery shows the working and the passes", {}, async (page) => {
  await page.locator("td", { hasText: "12 = (2 + 1) × 4" }).click();
  await press(page, "Pass 2, at time 4");
  await sees(page, ".readout", "Time 4: the robot is at (2, 0)");
  await assertInView(page, ".viewport canvas");
  const cell = await page.locator("td", { hasText: "12 =" }).boundingBox();
  assert.ok(cell.x + cell.width < page.viewportSize().width);
});

for (const [profile, seed] of [
  ["edge", 3],
  ["edge", 5],
  ["tiny", 9],
]) {
  bothSizes(
    `delivery's ${profile} ${seed} is spread out and legible`,
    { problem: `delivery?profile=${profile}&seed=${seed}`, prepare: recordWriting },
    async (page) => {
      await drawn(page);
      await page.locator("canvas").scrollIntoViewIfNeeded();
      const numbers = (await written(page)).filter(({ text }) => /^\d+$/.test(text));
      assert.ok(numbers.length >= 2);
      for (const a of numbers) {
        assert.ok(
          numbers.every(
            (b) =>
              a === b || Math.abs(a.y - b.y) > 13 || Math.abs(a.x - b.x) > (a.width + b.width) / 2,
          ),
        );
      }
      const [canvas, zoom] = [
        await page.locator("canvas").boundingBox(),
        await page.getByLabel("Zoom in").boundingBox(),
      ];
      assert.ok(zoom.y >= canvas.y + canvas.height);
    },
  );
}

bothSizes(
  "reactor zooms in on the wrong value, and lists every activation",
  { problem: "reactor", prepare: recordWriting },
  async (page) => {
    await submit(page, "#input", `60 450\n${"0 0 0 99 370\n".repeat(450)}`, "Solve");
    await submit(page, "#output", `${"166500 ".repeat(5000)}1`, "Check");
    await sees(page, "tfoot", "166500");
    const digits = (await written(page)).filter(({ text }) => text === "166500");
    assert.ok(
      digits.length > 0 && digits.every(({ font }) => parseFloat(font.replace("bold", "")) >= 12),
    );
    await screenshot(page, `reactor zoomed at ${page.viewportSize().width}`);
    await press(page, "Next page");
    await press(page, "Next page");
    assert.match(await page.locator("tbody tr").last().textContent(), /^450/);
  },
);

/** Where the start is drawn, and how far from it the second person is. */
async function view(page) {
  const signs = await written(page);
  const start = signs.find(({ text }) => text === "■");
  return {
    ...start,
    unit: Math.min(...signs.filter(({ text }) => text === "●").map(({ x }) => x - start.x)),
  };
}

pageTest(
  "a finger drags and pinches the map",
  { ...PHONE, prepare: recordWriting },
  async (page) => {
    await drawn(page);
    await page.locator("canvas").scrollIntoViewIfNeeded();
    const session = await page.context().newCDPSession(page);
    const box = await page.locator("canvas").boundingBox();
    async function touch(pointsAt) {
      for (let step = 0; step <= 10; step++) {
        const touchPoints = pointsAt(step).map(([x, y], id) => ({
          x: box.x + 180 + x,
          y: box.y + 190 + y,
          id,
        }));
        await session.send("Input.dispatchTouchEvent", {
          type: step ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    const fitted = await view(page);
    await touch((step) => [
      [0, -40 - 2 * step],
      [0, 40 + 2 * step],
    ]);
    const pinched = await view(page);
    assert.ok(Math.abs(pinched.unit / fitted.unit - 1.5) < 0.15, `${pinched.unit / fitted.unit}`);
    await touch((step) => [[0, -8 * step]]);
    assert.ok(Math.abs((await view(page)).y - pinched.y + 80) < 3);
    assert.deepEqual(await page.locator("canvas").boundingBox(), box);
  },
);

pageTest(
  "the wheel zooms, and a key's zoom keeps a key's pan",
  { prepare: recordWriting },
  async (page) => {
    await drawn(page);
    const fitted = await view(page);
    await page.hover("canvas");
    await page.mouse.wheel(0, -20);
    await page.locator("canvas.zoomed").waitFor();
    assert.ok((await view(page)).unit > 1.05 * fitted.unit);
    await press(page, "Previous service");
    await page.locator("canvas").press("ArrowLeft");
    const { width } = await page.locator("canvas").boundingBox();
    const panned = await view(page);
    await page.keyboard.press("+");
    assert.ok(Math.abs((await view(page)).x - width / 2 - 2 * (panned.x - width / 2)) < 2);
  },
);
