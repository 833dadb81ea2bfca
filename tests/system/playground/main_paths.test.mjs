// The playground's main paths, in Chromium and in Firefox.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before } from "node:test";
import {
  downloaded,
  drawn,
  drop,
  goTo,
  inOtherBrowser,
  isMarked,
  pageTest,
  press,
  saved,
  screenshot,
  sees,
  selection,
  server,
  settled,
  submit,
} from "../../support/browser.mjs";
import { fixture, generate, run, serve } from "../../support/server.mjs";

pageTest("delivery", {}, async (page) => {
  await sees(page, ".readout", "Time 14: the robot is at (2, 0) and has served 4 of 5");
  assert.equal(await page.textContent("#answer"), fixture("delivery/sample-1.ans"));
  assert.equal(await downloaded(page), fixture("delivery/sample-1.ans"));
  await page.getByRole("slider").fill("8");
  await sees(page, ".readout", "(-1, 1) and has served 2 of 5");
  await press(page, "Next service");
  await sees(page, ".readout", "Time 11:");

  await press(page, "Copy curl command");
  const command = await page.evaluate(() => navigator.clipboard.readText());
  const printed = execFileSync("sh", ["-c", command], {
    stdio: "pipe",
    env: { ...process.env, no_proxy: "*" },
  });
  assert.equal(String(printed), fixture("delivery/sample-1.ans"));

  await submit(page, "#output", "0 1 3 12 -1", "Check");
  await sees(page, "#verdict", "Accepted");
  assert.equal(await isMarked(page), false);
  await submit(page, "#output", "0 1 5 12 -1", "Check");
  await sees(page, "#verdict", "person 3: yours is 5, and the right value is 3");
  await sees(page, "tr.wrong", "(1, 2)");
  assert.equal(await isMarked(page), true);
});

pageTest("siege by keyboard", { colorScheme: "dark" }, async (page) => {
  await page.locator("canvas").waitFor();
  await page.getByRole("link", { name: "siege" }).press("Enter");
  await sees(page, ".readout", "Minute 0 of 15: damage 0 of 1,034");
  const boards = fixture("siege/sample.boards")
    .split("\n\n")
    .map((board) => board.split("\n").slice(1).join(""));
  const camp = async () =>
    (await page.locator(".camp td").allTextContents()).map((cell) => cell || "0").join("");
  for (const board of boards.slice(0, 5)) {
    await page.keyboard.press("ArrowRight");
    assert.equal(await camp(), board);
  }
  await screenshot(page, "siege at minute 5");
  await press(page, "‹ Back");
  assert.equal(await camp(), boards[3]);
  await page.fill("#output", "1001");
  await page.keyboard.press("Control+Enter");
  await sees(page, "#picture .wrong", "No minute's running total is 1001");
  assert.equal(await camp(), boards[3]);
  await press(page, "Last minute");
  assert.equal(await camp(), boards[5]);
});

pageTest("reactor", { problem: "reactor" }, async (page) => {
  await page.locator("canvas").click();
  await sees(page, ".readout", "Module (0, 0, 0): energy 6, value 19 of the output");
  await page.locator("canvas").press("ArrowDown");
  await sees(page, ".readout", "Module (1, 0, 1): energy 9");
  await page.keyboard.press("Enter");
  await sees(page, "#picture", "Activations that reach (1, 0, 1): 3.");
  await sees(page, "tfoot", "Total9");
  await page.locator("canvas").hover();
  await sees(page, ".hovered", "Module (0, 0, 0)");
  await sees(page, ".readout", "Module (1, 0, 1)");
  await page.locator("canvas").press("Shift+ArrowDown");
  await sees(page, ".readout", "Module (3, 0, 3)");
  await submit(page, "#output", fixture("reactor/sample.ans").replace("7", "8"), "Check");
  await sees(page, "#picture", "Activations that reach (1, 0, 2): 2.");
  assert.equal(await isMarked(page), true);
});

pageTest("an error selects its line", { problem: "reactor", refusals: 4 }, async (page) => {
  await submit(page, "#input", "2 2\n0 0 0 1 1\n\n0 0 0 0 1\n", "Solve");
  await sees(page, "#error", "on line 4: radius is 0");
  assert.equal(await selection(page), "0 0 0 0 1");
  assert.equal(await page.textContent("#answer"), "");

  const good = { x: 0, y: 0, z: 0, radius: 1, energy: 1 };
  const json = JSON.stringify({ activations: [good, { ...good, y: 7 }, good], size: 2 }, null, 1);
  await submit(page, "#input", json, "Solve");
  await sees(page, "#error", "on line 12: y is 7");
  assert.equal(await selection(page), '   "y": 7,');
  await submit(page, "#input", '{\n"size": 2,\n}', "Solve");
  await sees(page, "#error", "on line 3: found a trailing comma");

  await drop(
    page,
    "#input",
    `9 99999\n${"0 0 0 1 1\n".repeat(90000)}0 0 0 1 x\n${"0 0 0 1 1\n".repeat(9998)}`,
  );
  await sees(page, "#error", "on line 90002");
  assert.equal(await selection(page), "0 0 0 1 x");
});

pageTest("markup stays text", { refusals: 1 }, async (page) => {
  await submit(page, "#output", "<script>alert(1)</script>", "Check");
  await sees(page, "#verdict", "<script>alert(1)</script>");
  await submit(page, "#input", '{"<img src=x onerror=alert(1)>": 1}', "Solve");
  await sees(page, "#error", "<img src=x onerror=alert(1)>");
  assert.equal(await page.locator("body img, body script").count(), 0);
});

pageTest(
  "a dropped file on a narrow screen",
  { problem: "siege", viewport: { width: 360, height: 740 } },
  async (page) => {
    await sees(page, "#answer", "1034");
    await drop(
      page,
      "h1",
      Buffer.from(
        `\ufeff${fixture("siege/shared-soldier.in").replaceAll("\n", "\r\n")}`,
        "utf16le",
      ),
    );
    await sees(page, "#answer", fixture("siege/shared-soldier.ans").trim());
    assert.equal(await page.inputValue("#input"), fixture("siege/shared-soldier.in"));
    for (const [problem, words] of [
      ["siege", "Minute"],
      ["reactor", "Choose a module"],
      ["delivery", "Time"],
    ]) {
      await goTo(page, problem);
      await sees(page, ".readout", words);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      await screenshot(page, `narrow ${problem}`);
    }
  },
);

for (const problem of ["delivery", "siege", "reactor"]) {
  pageTest(
    `the largest ${problem}`,
    { problem, colorScheme: problem === "siege" ? "light" : "dark" },
    async (page) => {
      await drawn(page);
      await press(page, "Generate");
      await page.waitForURL(/profile=small/);
      await drawn(page);
      await screenshot(page, `small ${problem}`);

      await page.selectOption("#source", "max");
      await page.waitForURL(/profile=max/);
      await drawn(page);
      const answer = run(["solve", problem], generate(problem, "max", 1));
      assert.ok((await downloaded(page)) === answer);

      const middle = answer.length >> 1;
      const wrong = answer.slice(0, middle) + answer.slice(middle).replace(/\s/, "1$&");
      const [picker] = await Promise.all([
        page.waitForEvent("filechooser"),
        page.click("#output-open"),
      ]);
      await picker.setFiles({ name: "1.out", mimeType: "text/plain", buffer: Buffer.from(wrong) });
      await page.waitForFunction(() => document.getElementById("output").value);
      await press(page, "Check");
      await sees(page, "#verdict", "Wrong answer");
      await settled(page);
      if (problem !== "siege") assert.equal(await isMarked(page), true);
    },
  );
}

let guarded;
before(
  async () => (guarded = await serve(["--cors-origin", "*"], { env: { SOLVERD_TOKEN: "s3cret" } })),
);
after(() => guarded?.stop());

pageTest("the token", { at: () => guarded, refusals: 2 }, async (page) => {
  await sees(page, "dialog[open]", "This needs the teacher's token");
  await page.getByLabel("Token", { exact: true }).fill("guess");
  await page.keyboard.press("Enter");
  await sees(page, "dialog[open]", "That token was refused");
  await screenshot(page, "token dialog");
  await page.getByLabel("Token", { exact: true }).fill("s3cret");
  await page.keyboard.press("Enter");
  await sees(page, ".readout", "served 4 of 5");
  await press(page, "Copy curl command");
  assert.match(await page.textContent("#curl"), /Bearer \$SOLVERD_TOKEN/);
});

pageTest("a page on another origin", { refusals: 1 }, async (page) => {
  await page.goto(`${server.url}/health`);
  const replies = await page.evaluate(async (url) => {
    const body = new FormData();
    body.append("input", "1 1\n0 0 0 1 7\n");
    body.append("output", "7\n");
    const send = (headers) =>
      fetch(`${url}/reactor/check`, { method: "POST", body, headers }).then((reply) =>
        reply.json(),
      );
    return [await send({ authorization: "Bearer s3cret" }), await send({})];
  }, guarded.url);
  assert.deepEqual([replies[0].verdict, replies[1].status], ["accepted", 401]);
});

inOtherBrowser("the main path works in Firefox", "firefox", async (page, shows) => {
  async function check(output) {
    await page.type("#output", output);
    await page.click("#check");
    await shows("#verdict", `yours is ${output}`);
  }
  await page.goto(`${server.url}/#siege`);
  await shows(".readout", "Minute 0");
  await check("830");
  await shows("#verdict", "stop at the last command");
  await shows(".readout", "Minute 6");
  await saved(page);
  await page.reload();
  await shows(".readout", "Minute 0");
  assert.equal(await page.$eval("#output", (area) => area.value), "830");
  for (const [problem, opening, marked] of [
    ["delivery", "Time 14", "Person 1: 0"],
    ["reactor", "Choose a module", "Activations that reach"],
  ]) {
    await page.click(`#problems [href="#${problem}"]`);
    await shows(".readout", opening);
    await check("77");
    await shows("#picture", marked);
  }
});
