// Scoring outputs in the playground.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import {
  assertInView,
  bothSizes,
  drawn,
  drop,
  holds,
  dropFolder,
  pick,
  pageTest,
  press,
  screenshot,
  sees,
  settled,
} from "../../support/browser.mjs";
import { printedBy, run } from "../../support/server.mjs";

const input = (test) => run(["generate", "siege", "--test", `${test}`, "--seed", "5"]);
const folder = mkdtempSync(`${tmpdir()}/solverd-outputs-`);
after(() => rmSync(folder, { recursive: true }));

const pickFolder = (page, path) => pick(page, "A folder of outputs", path);

bothSizes(
  "outputs are scored as they were when chosen",
  { problem: "siege", refusals: 1 },
  async (page) => {
    await drawn(page);
    await page.fill("#seed", "5");
    const files = {
      "input1.txt": "",
      "01.out": printedBy("siege", input(1)),
      "2.out": "7",
      "3.out": printedBy("siege", input(3)),
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
    await pickFolder(page, folder);
    await sees(page, "#grade", "Score: 10 of 100, with seed 5");
    await sees(page, "#grade", /left out: .*input1.txt/);
    await screenshot(page, `score at ${page.viewportSize().width}`);

    writeFileSync(`${folder}/2.out`, "changed since");
    await press(page, "Test 2: ✕ Wrong answer");
    await sees(page, "#verdict", "yours is 7");
    await holds(page, "#input", input(2));
    await press(page, "Test 4: No output");
    await holds(page, "#output", "");
    await page.locator("#no-output").waitFor();

    await page.reload();
    await sees(page, "#grade", "Score: 10 of 100");
    await page.fill("#seed", "6");
    await page.route("**/grade?*", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await drop(page, "#grade-panel", { "2.out": printedBy("siege", input(2)) });
    await sees(page, "#grade-error", "busy or down");
    await sees(page, "#grade", "Score: 10 of 100");
    await press(page, "Try again");
    await sees(page, "#grade", "Score: 15 of 100, with seed 5");
    assert.ok(await page.locator("#grade-error").isHidden());
  },
);

pageTest(
  "a dropped folder of practice outputs gets hints",
  { problem: "reactor?practice=p9" },
  async (page) => {
    const practice = JSON.parse(run(["practice", "reactor", "--json"]));
    await holds(page, "#input", practice[8].input);
    const dropped = mkdtempSync(`${folder}/practice-`);
    for (const { name, input } of practice)
      writeFileSync(`${dropped}/${name}.out`, printedBy("reactor", input, "radius-one-too-far"));
    await dropFolder(page, dropped);
    await sees(page, "#grade .causes", "reach one module too far");
    await drop(page, "#grade-panel", { "1.out": "", "01.out": "" });
    await sees(page, "#grade-error", "1.out and 01.out both mean test 1");
  },
);

pageTest(
  "too many files are refused, and none is left out unseen",
  { problem: "siege" },
  async (page) => {
    const crowded = mkdtempSync(`${tmpdir()}/solverd-crowded-`);
    after(() => rmSync(crowded, { recursive: true }));
    await drawn(page);
    await page.fill("#seed", "5");
    writeFileSync(`${crowded}/1.out`, printedBy("siege", input(1)));
    for (let i = 1; i < 300; i++) writeFileSync(`${crowded}/note-${i}.md`, "");
    await pickFolder(page, crowded);
    await sees(page, "#grade", "Score: 5 of 100");

    writeFileSync(`${crowded}/2.out`, printedBy("siege", input(2)));
    await pickFolder(page, crowded);
    await sees(page, "#grade-error", "more than 300 files");
    await press(page, "Clear");
    await page.locator("#grade-error").waitFor({ state: "hidden" });
    await dropFolder(page, crowded);
    await sees(page, "#grade-error", "more than 300 files");
  },
);

pageTest(
  "the downloaded inputs lead to a score, which outlives a reload",
  { problem: "reactor" },
  async (page) => {
    await sees(page, "#grade-hint", "This server runs no programs. Instead, download the inputs");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download the inputs"),
    ]);
    const work = mkdtempSync(`${folder}/work-`);
    execFileSync("unzip", ["-q", await download.path()], { cwd: work });
    assert.equal(
      readFileSync(`${work}/3.in`, "utf8"),
      run(["generate", "reactor", "--test", "3", "--seed", "public"]),
    );
    const inputs = readdirSync(work).filter((name) => name.endsWith(".in"));
    const solve = (name) =>
      writeFileSync(
        `${work}/${name.replace(".in", ".out")}`,
        run(["solve", "reactor", `${work}/${name}`]),
      );
    inputs.filter((name) => name.startsWith("p")).forEach(solve);
    await page.reload();
    await drawn(page);
    await holds(page, "#seed", "public");
    await page.fill("#seed", "7");
    await pickFolder(page, work);
    await sees(page, ".score", "Every practice output is right");
    await screenshot(page, "practice alone");

    inputs.forEach(solve);
    const right = readFileSync(`${work}/2.out`);
    writeFileSync(`${work}/2.out`, "0");
    await pickFolder(page, work);
    await sees(page, ".score", "Score: 95 of 100, with seed public");
    await settled(page);
    await page.reload();
    await sees(page, ".score", "Score: 95 of 100");
    await drop(page, "#grade-panel", { "2.out": right });
    await sees(page, ".score", "Score: 100 of 100");
  },
);

bothSizes(
  "a corrected output leaves the hint, and a test has its own cause",
  { problem: "siege" },
  async (page) => {
    await drawn(page);
    await page.fill("#seed", "5");
    const outputs = Array.from({ length: 8 }, (_, index) => [
      `${index + 1}.out`,
      printedBy("siege", input(index + 1), "ends-at-last-command"),
    ]);
    await drop(page, "#grade-panel", Object.fromEntries(outputs));
    await sees(page, "#grade .causes", "stop at the last command");
    const score = await page.textContent(".score");
    const [number] = (await page.locator("button.failed").first().textContent()).match(/\d+/);
    await page.locator("button.failed").first().click();
    await sees(page, "#verdict", "stop at the last command");

    await drop(page, "#picture", { "other.txt": "1" });
    await sees(page, "#verdict", "yours is 1,");
    assert.doesNotMatch(await page.textContent("#verdict"), /stop at the last command/);
    await drop(page, "#picture", { [`${number}.out`]: printedBy("siege", input(number)) });
    await sees(page, "#verdict", "Accepted");
    await settled(page);
    assert.notEqual(await page.textContent(".score"), score);
    await sees(page, "#grade .causes", "stop at the last command");
    await assertInView(page, ".score");
  },
);
