// Each problem's picture in the playground, under a mouse, fingers and keys.
import assert from "node:assert/strict";
import {
  PHONE,
  assertInView,
  bothSizes,
  drawn,
  pageTest,
  press,
  recordWriting,
  screenshot,
  sees,
  server,
  settled,
  submit,
  written,
} from "../../support/browser.mjs";
import { generate } from "../../support/server.mjs";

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

for (const address of ["test=3", "test=5", "test=7", "profile=edge&seed=2"]) {
  bothSizes(
    `delivery's ${address} opens on its people, and keeps them in reach`,
    { problem: `delivery?${address}`, prepare: recordWriting },
    async (page) => {
      const spots = async () =>
        new Set(
          (await written(page))
            .filter(({ text }) => "○●▲✕".includes(text))
            .map(({ x, y }) => `${x >> 4} ${y >> 4}`),
        ).size;
      await drawn(page);
      await page.locator("canvas").scrollIntoViewIfNeeded();
      assert.ok((await spots()) >= 4, `${await spots()} spots`);
      await screenshot(page, `delivery ${address} at ${page.viewportSize().width}`);
      for (let i = 0; i < 5; i++) await press(page, "Zoom in");
      assert.ok((await spots()) >= 1);
      await press(page, "Whole route");
      const whole = await written(page);
      for (let i = 0; i < 3; i++) await page.locator("canvas").press("ArrowLeft");
      await press(page, "Whole route");
      assert.deepEqual(await written(page), whole);
      const { scrollWidth, clientWidth } = await page
        .locator(".scroller")
        .evaluate(({ scrollWidth, clientWidth }) => ({ scrollWidth, clientWidth }));
      assert.equal(scrollWidth, clientWidth);
    },
  );
}

pageTest("delivery's working says why, and follows the services", {}, async (page) => {
  await press(page, "Show person 5");
  await sees(page, "#picture", "the robot never comes to them");
  await page.getByRole("slider").fill("4");
  await press(page, "Next service");
  await sees(
    page,
    "#picture",
    "Person 2: 1. They are served at time 5, in time for their deadline",
  );
  await submit(page, "#output", "0 2 3 13", "Check");
  await sees(page, "#verdict", "3 of the 5 values are wrong or missing");
  await submit(page, "#output", "0 1 3", "Check");
  await sees(page, "#verdict", "person 4. 2 of the 5 values");
});

pageTest(
  "siege follows the chosen cause, and keeps due minutes and focus",
  { problem: "siege" },
  async (page) => {
    await submit(page, "#output", "934", "Check");
    const second = page.getByRole("button", { name: /See minute/ }).nth(1);
    await second.click();
    await sees(
      page,
      "#picture .wrong",
      `differs in minute ${(await second.textContent()).match(/\d+/)}.`,
    );
    await page.getByRole("slider").fill("5");
    await press(page, "Step 3");
    assert.equal(await page.locator(".camp .formation:not([data-due])").count(), 0);
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "End");
  },
);

pageTest(
  "siege's buttons stay under the finger",
  { ...PHONE, problem: "siege?test=12" },
  async (page) => {
    await drawn(page);
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const next = page.getByRole("button", { name: "Next ›" });
    await next.scrollIntoViewIfNeeded();
    const box = await next.boundingBox();
    for (let tap = 1; tap <= 40; tap++) {
      await page.touchscreen.tap(box.x + 9, box.y + 9);
      await sees(page, ".readout", `Minute ${tap} of`);
      assert.deepEqual(await next.boundingBox(), box);
    }
  },
);

bothSizes(
  "a crowded delivery can be read, and passed by Tab",
  { problem: "delivery?test=15", prepare: recordWriting },
  async (page) => {
    await drawn(page);
    const answer = await page.evaluate(async () =>
      (
        await fetch("delivery", { method: "POST", body: document.getElementById("input").value })
      ).json(),
    );
    await submit(page, "#output", answer.with(149, "9".repeat(18)).join(" "), "Check");
    await sees(page, "#picture", "Person 150:");
    await settled(page);
    const { width } = await page.locator("canvas").boundingBox();
    const texts = await written(page);
    assert.ok(texts.some(({ text }) => text === "150"));
    const caption = texts.filter(({ text }) => /Person|Yours|Right/.test(text));
    assert.ok(
      caption.length > 0 &&
        caption.every((line) => line.x - line.width / 2 >= 0 && line.x + line.width / 2 <= width),
    );
    await sees(page, "#picture", /\d+ of 300 people are outside the view/);
    await screenshot(page, `crowd at ${page.viewportSize().width}`);
    const stops = await page
      .locator("#picture button")
      .evaluateAll((all) => all.filter(({ tabIndex }) => tabIndex >= 0).length);
    assert.ok(stops < 12, `${stops} stops`);
    await page.getByLabel("Show person 1", { exact: true }).press("ArrowDown");
    await page.keyboard.press("Enter");
    await sees(page, "#picture", "Person 2:");
    await press(page, "Show everyone");
    await sees(page, "#picture", "Everyone is in view");
  },
);

bothSizes(
  "after Fit, zooming closes in on the ringed module",
  { problem: "reactor" },
  async (page) => {
    await submit(page, "#input", "60 1\n0 0 0 99 370\n", "Solve");
    await submit(page, "#output", "1", "Check");
    await sees(page, ".readout", "value 1 of the output");
    const readout = await page.textContent(".readout");
    await press(page, "Fit");
    for (let i = 0; i < 4; i++) await press(page, "Zoom in");
    await page.locator("canvas").click();
    assert.equal(await page.textContent(".readout"), readout);
  },
);
