// Scoring a source or outputs in the playground.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before } from "node:test";
import {
  assertInView,
  bothSizes,
  drawn,
  drop,
  holds,
  isMarked,
  pageTest,
  press,
  screenshot,
  sees,
  settled,
} from "../../support/browser.mjs";
import { printedBy, root, run, serve } from "../../support/server.mjs";

const input = (test) => run(["generate", "siege", "--test", `${test}`, "--seed", "5"]);
const folder = mkdtempSync(`${tmpdir()}/solverd-outputs-`);
let course;
before(
  async () =>
    (course = await serve(["--public", "--run-programs"], {
      env: { SOLVERD_TOKEN: "s3cret", SOLVERD_SEED: "918273645546372819" },
    })),
);
after(async () => {
  rmSync(folder, { recursive: true });
  await course?.stop();
});

async function pickFolder(page, path) {
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "A folder of outputs"),
  ]);
  await picker.setFiles(path);
}

async function dropFolder(page, path) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 60,
      y: 25,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
}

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
    await sees(page, "#grade", "left out: input1.txt");
    await screenshot(page, `score at ${page.viewportSize().width}`);

    writeFileSync(`${folder}/2.out`, "changed since");
    await press(page, "Test 2: ✕ Wrong answer");
    await sees(page, "#verdict", "yours is 7");
    await holds(page, "#input", input(2));
    assert.equal(
      await page.evaluate(() => document.activeElement.ariaLabel),
      "Test 2: ✕ Wrong answer",
    );
    await press(page, "Test 4: No output");
    await holds(page, "#output", "");
    await page.locator("#no-output").waitFor();

    await page.reload();
    await sees(page, "#grade", "Score: 10 of 100");
    await page.route("**/grade?*", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await drop(page, "#grade-panel", { "2.out": printedBy("siege", input(2)) });
    await sees(page, "#grade-error", "busy or down");
    assert.equal(await page.textContent("#grade"), "");
    await press(page, "Score it again");
    await sees(page, "#grade", "Score: 15 of 100");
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

bothSizes(
  "a source gets its score, its hint and its example",
  { at: () => course, refusals: 1 },
  async (page) => {
    await drawn(page);
    await drop(page, "h1", { "broken.c": "int main(void) {\n  return nothing;\n}\n" });
    await page.getByLabel("Token", { exact: true }).fill("s3cret");
    await page.keyboard.press("Enter");
    await sees(page, "#grade", /Line 2 of your source\s*return nothing/);
    await screenshot(page, `compile error at ${page.viewportSize().width}`);

    const right = readFileSync(`${root}solvers/delivery/solution.c`, "utf8");
    const wrong = `#include <stdio.h>\n#define printf(format, value) printf(format, (value) < 0 ? 0 : (value))\n${right}`;
    await drop(page, "h1", { "mine.c": wrong });
    await sees(page, "#grade .causes", "print 0 for a person who is never served");
    await screenshot(page, `source at ${page.viewportSize().width}`);
    await page.getByRole("button", { name: /in its picture/ }).click();
    await sees(page, "#verdict", "yours is 0, and the right value is -1");
    assert.equal(await page.locator("#verdict li").count(), 1);
    await settled(page);
    assert.equal(await isMarked(page), true);
    await assertInView(page, "#verdict");
  },
);
