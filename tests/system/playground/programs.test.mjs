// A student's program is scored in the playground, on a built-in problem and on a teacher's own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { after, before } from "node:test";
import {
  assertFitsWidth,
  assertInView,
  bothSizes,
  drawn,
  drop,
  dropFolder,
  holds,
  inOtherBrowser,
  isMarked,
  pageTest,
  pick,
  press,
  saved,
  screenshot,
  sees,
  settled,
} from "../../support/browser.mjs";
import { root, run, serve } from "../../support/server.mjs";

const RIGHT = readFileSync(`${root}solvers/delivery/solution.c`, "utf8");
const WRONG = `#include <stdio.h>\n#define printf(format, value) printf(format, (value) < 0 ? 0 : (value))\n${RIGHT}`;
const folder = mkdtempSync(`${tmpdir()}/solverd-programs-`);

function put(path, text) {
  mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
  writeFileSync(`${folder}/${path}`, text);
}

/** Each of the problems asks for twice a number. */
function putProblems() {
  for (let problem = 1; problem <= 30; problem++) {
    for (const name of ["sample1", "sample2", ...Array(problem === 7 ? 200 : 1).keys()]) {
      const number = Number(`${name}`.replace("sample", "100")) + 10;
      put(`problems/week-${problem}/${name}.in`, `${number}\n`);
      put(`problems/week-${problem}/${name}.ans`, `${2 * number}\n`);
    }
  }
  put("problems/week-7/statement.md", "# Twice\n\nPrint *twice* the number. <img src=x>\n");
  put(
    "problems/week-7/wrong/square.py",
    "# Hint: Add, and do not multiply.\nprint(int(input()) ** 2)\n",
  );
}

let course;
before(async () => {
  putProblems();
  const env = {
    SOLVERD_TOKEN: "s3cret",
    SOLVERD_STUDENT_TOKEN: "class",
    SOLVERD_SEED: "918273645546372819",
  };
  course = await serve(
    ["--public", "--run-programs", "--jobs", "1", "--problems", `${folder}/problems`],
    { env },
  );
});
after(async () => {
  await course?.stop();
  rmSync(folder, { recursive: true });
});
const at = () => course;

async function giveToken(page, token = "class") {
  await page.getByLabel("Token", { exact: true }).fill(token);
  await page.keyboard.press("Enter");
}

const shot = (page, name) => screenshot(page, `${name} at ${page.viewportSize().width}`);

bothSizes("a source gets its score, its hint and its example", { at }, async (page) => {
  await drawn(page);
  let uploads = 0;
  page.on("request", (request) => (uploads += request.url().endsWith("/submit")));
  await pick(page, "Source files or a zip", {
    name: "broken.c",
    mimeType: "text/plain",
    buffer: Buffer.from("int main(void) {\n  return nothing;\n}\n"),
  });
  await sees(page, "dialog[open]", "Enter your class's token");
  await shot(page, "class token");
  assert.equal(uploads, 0);
  await giveToken(page);
  await sees(page, "#grade mark", "return nothing");
  await shot(page, "compile error");

  await drop(page, "#picture", { [`${"long".repeat(40)}.c`]: WRONG });
  await sees(page, "#grade .causes", "print 0 for a person who is never served");
  await sees(page, "#grade", "This is a try on public tests");
  await assertInView(page, ".score");
  await assertFitsWidth(page);
  await shot(page, "source");
  for (let time = 0; time < 2; time++) {
    await page.getByRole("button", { name: /in its picture/ }).click();
    await sees(page, "#verdict", "yours is 0, and the right value is -1");
    assert.equal(await page.locator("#verdict li").count(), 1);
    await settled(page);
    assert.equal(await isMarked(page), true);
    await assertInView(page, "#verdict");
    assert.equal(await page.evaluate(() => document.activeElement.id), "picture-panel");
  }
  await shot(page, "example");

  await page.reload();
  const failed = page.locator("button.failed").first();
  const [number] = (await failed.textContent()).match(/\d+/);
  await failed.click();
  await holds(page, "#input", run(["generate", "delivery", "--test", number, "--seed", "public"]));
  await sees(page, "#verdict", "✕ Wrong answer: The report has none of");
  await drawn(page);
  await shot(page, "failed test");
});

bothSizes("a run that fails is never shown as accepted", { at }, async (page) => {
  await drawn(page);
  await drop(page, "h1", {
    "late.c": RIGHT.replace(
      /return 0;\n}\n$/,
      "fflush(stdout);\n    return *(volatile int *)0;\n}\n",
    ),
  });
  await giveToken(page);
  await sees(page, "#grade .causes mark", "return *(volatile int *)0");
  await sees(page, "#grade .wrong", "✕ Crashed");
  await shot(page, "crash");
  await page.getByRole("button", { name: /in its picture/ }).click();
  await drawn(page);
  await press(page, "Check");
  await settled(page);
  assert.match(await page.textContent("#verdict"), /^✕ Crashed/);
});

pageTest("several files, a folder and a zip are each one program", { at }, async (page) => {
  await drawn(page);
  await drop(page, "h1", { "main.c": '#include "all.h"\n', "all.h": RIGHT });
  await giveToken(page);
  await sees(page, ".score", "Score: 100 of 100, for all.h, main.c");
  put("work/src/main.c", '#include "größe/all.h"\n');
  put("work/src/größe/all.h", Buffer.from(`\ufeff// one\r\nint x = y;\r\n${RIGHT}`, "utf16le"));
  put("work/build/old.c", "int main(void) {}");
  put("work/empty.h", "");
  await dropFolder(page, `${folder}/work`);
  await sees(page, "#grade", /Line 2 of work.src.größe.all.h\s*\/\/ one\s*int x = y/);
  await press(page, "Clear");
  execFileSync("zip", ["-qr", "work.zip", "work"], { cwd: folder });
  await pick(page, "Source files or a zip", `${folder}/work.zip`);
  await sees(page, "#grade mark", /^int x = y;$/);
  put("work/src/größe/all.h", RIGHT);
  await pick(page, "A folder of sources", `${folder}/work`);
  await sees(page, ".score", "Score: 100 of 100");
});

bothSizes("only a new score replaces a score", { at, refusals: 3 }, async (page) => {
  await drawn(page);
  await drop(page, "h1", { "right.c": RIGHT });
  await giveToken(page);
  await sees(page, ".score", "100 of 100");
  const keepsScore = async (error) => {
    await sees(page, "#grade-error", error);
    await sees(page, ".score", "100 of 100, for right.c");
  };
  await drop(page, "h1", { "a.c": RIGHT, "b.c": RIGHT });
  await keepsScore("there are 2 programs");
  await drop(page, "h1", { "long.c": " ".repeat(300000) });
  await keepsScore("256 KiB");
  await page.route("**/submit", (route) => route.fulfill({ status: 401 }), { times: 1 });
  await drop(page, "h1", { "wrong.c": WRONG });
  await press(page, "Cancel");
  await keepsScore("needs a token");
  const cut = 'event: progress\ndata: {"stage": "compiling"}\n\n';
  await page.route(
    "**/submit",
    (route) => route.fulfill({ contentType: "text/event-stream", body: cut }),
    { times: 1 },
  );
  await press(page, "Try again");
  await keepsScore("cannot be reached");
  await page.route(
    "**/submit",
    (route) => route.fulfill({ status: 503, headers: { "retry-after": "120" } }),
    { times: 1 },
  );
  await press(page, "Try again");
  await keepsScore("may be free in 2 minutes");
  await shot(page, "earlier score");
  await press(page, "Try again");
  await sees(page, ".score", "for wrong.c");
});

pageTest("the queue and the progress show", { at }, async (page) => {
  const source = "import time; time.sleep(3)";
  const other = await fetch(`${course.url}/delivery/submit`, {
    method: "POST",
    headers: { authorization: "Bearer s3cret", accept: "text/event-stream" },
    body: JSON.stringify({ language: "python", source }),
  });
  await drawn(page);
  await drop(page, "h1", { "slow.py": source });
  await giveToken(page);
  await sees(page, "#grade-progress", "in the queue, with 1 ahead");
  await screenshot(page, "queue");
  await other.body.cancel();
  await sees(page, "#grade-progress", /Running: \d+ of 20 tests done/);
  await press(page, "Stop");
  await page.locator("#grade-progress").waitFor({ state: "hidden" });
});

pageTest("a secret test is not taken for the public one", { at }, async (page) => {
  await drawn(page);
  await drop(page, "h1", { "small.c": RIGHT.replace("MAX_PEOPLE = 300", "MAX_PEOPLE = 105") });
  await giveToken(page, "s3cret");
  await sees(page, "#grade", "Tests s1 and so on are secret");
  assert.equal(await page.locator("#grade button.failed").count(), 0);
  await screenshot(page, "secret tests");
  await page.getByRole("button", { name: /Open public test/ }).click();
  await page.waitForURL(/seed=public/);
  await drawn(page);
  assert.ok(await page.locator("#verdict").isHidden());
});

bothSizes(
  "a teacher's problem has its statement, samples and score",
  { at, refusals: 1 },
  async (page) => {
    await drawn(page);
    await page.selectOption("#own-problems", "week-7");
    await sees(page, "#statement em", "twice");
    await sees(page, "#samples", /Sample 2\s*1012\s*Its answer\s*2024/);
    for (const selector of ["#input", "#check", "#picture", "#outputs-files", "#inputs-download"])
      assert.ok(await page.locator(selector).isHidden(), selector);
    await shot(page, "own problem");
    await drop(page, "h1", { "mine.py": "n = int(input())\nprint(n * n)\n" });
    await giveToken(page);
    await sees(page, "#grade", /Add, and do not multiply.*on sample 1.*try on the samples/s);
    assert.equal(await page.locator("#grade button").count(), 0);
    await shot(page, "own try");

    await press(page, "Change the token");
    await giveToken(page, "s3cret");
    await drop(page, "h1", {
      "mine.c": 'int main() { int n; scanf("%d", &n); printf("%d", n % 3 ? 2 * n : 0); }',
    });
    await sees(page, "#grade summary", "134 of 200 tests passed; wrong answer");
    await assertInView(page, ".score");
    await assertFitsWidth(page);
    await shot(page, "200 tests");
    await page.selectOption("#own-problems", "week-8");
    await sees(page, "#statement", "no statement");
    assert.equal(await page.textContent("#grade"), "");
  },
);

inOtherBrowser("a source and a folder are scored in Firefox", "firefox", async (page, shows) => {
  await page.goto(`${course.url}/#delivery`);
  await shows(".readout", "Time 14");
  const dropFiles = (files) =>
    page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files))
        dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, files);
  await dropFiles({ "wrong.c": WRONG });
  await page.waitForSelector("dialog[open]");
  await page.type("#token", "class\n");
  await shows("#grade", "print 0 for a person who is never served");
  await saved(page);
  await page.reload();
  await shows("#grade", "for wrong.c");
  await dropFiles({ "work/right.c": RIGHT });
  await shows("#grade", "Score: 100 of 100, for work/right.c");
});
