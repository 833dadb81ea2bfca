// Runs tests on the playground in a real Chromium. Set SCREENSHOTS to a folder to keep pictures of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { serve } from "./server.mjs";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120000);

let browser;
export let server;

export const onPath = (name) => String(execFileSync("sh", ["-c", `command -v ${name}`])).trim();

before(async () => {
  server = await serve();
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
});

after(async () => {
  await browser?.close();
  await server?.stop();
});

/** Opens the page for a test, which fails on any console error but the refusals that it expects. */
export function pageTest(
  name,
  { problem = "delivery", refusals = 0, prepare, at = () => server, ...options },
  body,
) {
  test(name, async (run) => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 860 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    run.after(() => context.close());
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const errors = [];
    page.on("pageerror", (error) => errors.push(`${error}`));
    page.on("console", (message) => {
      const { url } = message.location();
      // The browser asks for this by itself, at a time of its choosing, on any page but ours.
      if (url.endsWith("/favicon.ico")) return;
      if (message.type() === "error") errors.push(`${message.text()} at ${url}`);
    });
    page.on("dialog", (dialog) => {
      if (dialog.type() === "alert") errors.push(dialog.message());
      dialog.accept();
    });
    await prepare?.(page);
    await page.goto(`${at().url}/#${problem}`);
    await body(page);
    await screenshot(page, name);
    const refused = errors.filter((error) => /status of [45]\d\d|ERR_FAILED/.test(error));
    assert.deepEqual(errors, refused);
    assert.equal(refused.length, refusals, `${refusals} refusals were expected: ${refused}`);
  });
}

/**
 * Runs a test through Puppeteer, in "firefox" or "chrome". Playwright needs its own build of Firefox,
 * and turns off Chromium's cache of pages for Back.
 */
export function inOtherBrowser(name, kind, body) {
  test(name, async (context) => {
    const other = await puppeteer.launch({
      browser: kind,
      executablePath: onPath(kind === "firefox" ? "firefox-esr" : "chromium"),
      args: kind === "firefox" ? [] : ["--no-sandbox", "--disable-quic"],
      timeout: PATIENCE_MS,
    });
    context.after(() => other.close());
    const page = await other.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    await page.setViewport({ width: 1280, height: 860 });
    const errors = [];
    page.on("pageerror", (error) => errors.push(`${error}`));
    const shows = (selector, text) =>
      page.waitForFunction(
        (selector, text) => {
          const element = document.querySelector(selector);
          return (element?.value ?? element?.textContent)?.includes(text);
        },
        { polling: 50 },
        selector,
        text,
      );
    await body(page, shows);
    await screenshot(page, name);
    assert.deepEqual(errors, []);
  });
}

/** Waits until the page may be left. Earlier it would ask first, and Puppeteer answers no dialog. */
export const saved = (page) =>
  page.waitForFunction(
    () => window.dispatchEvent(new Event("beforeunload", { cancelable: true })),
    { polling: 50 },
  );

export async function screenshot(page, name) {
  if (!process.env.SCREENSHOTS) return;
  await page.screenshot({
    path: `${process.env.SCREENSHOTS}/${name.replace(/\W+/g, "-")}.png`,
  });
}

export const sees = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const goTo = (page, problem) => page.locator("#problems a", { hasText: problem }).click();
export const drawn = (page) => page.locator(".readout").waitFor();
/** Waits until a text area has this value. */
export const holds = (page, selector, text) =>
  page.waitForFunction(
    ([selector, text]) => document.querySelector(selector).value === text,
    [selector, text],
  );
export const selection = (page) =>
  page
    .locator("#input")
    .evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));

export async function submit(page, area, text, action) {
  await settled(page);
  await page.fill(area, text);
  await press(page, action);
}

/** `files` is one file's content, or an object of contents by name. */
export async function drop(page, selector, files) {
  const named = typeof files === "string" || Buffer.isBuffer(files) ? { "1.in": files } : files;
  const encoded = Object.entries(named).map(([name, content]) => [
    name,
    Buffer.from(content).toString("base64"),
  ]);
  const dataTransfer = await page.evaluateHandle((encoded) => {
    const transfer = new DataTransfer();
    for (const [name, base64] of encoded)
      transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
    return transfer;
  }, encoded);
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

/** Presses a button that opens a file chooser, and chooses these files or this folder. */
export async function pick(page, name, files) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await picker.setFiles(files);
}

export async function dropFolder(page, path) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 60,
      y: 25,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
}

export async function downloaded(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download .ans"),
  ]);
  assert.match(download.suggestedFilename(), /^\w+\.ans$/);
  return readFileSync(await download.path(), "utf8");
}

/** Whether the canvas has the colour that marks a wrong value. */
export const isMarked = (page) =>
  page.locator("canvas").evaluate(async (canvas) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const wanted = getComputedStyle(canvas)
      .getPropertyValue("--bad")
      .match(/\w\w/g)
      .map((hex) => parseInt(hex, 16));
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some(
      (_, at) => at % 4 === 0 && wanted.every((channel, i) => data[at + i] === channel),
    );
  });

/** Waits until the problems have loaded and no request is under way. */
export async function settled(page) {
  await page.locator("#problems a").first().waitFor();
  await page.locator("#progress").waitFor({ state: "hidden" });
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Runs the test on a laptop and on a phone. */
export function bothSizes(name, options, body) {
  pageTest(`${name}, laptop`, { viewport: { width: 1366, height: 768 }, ...options }, body);
  pageTest(`${name}, phone`, { ...PHONE, ...options }, body);
}

export async function assertInView(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const screen = page.viewportSize();
  assert.ok(
    x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height + 1,
    `${selector} is out of view`,
  );
}

export const assertFitsWidth = async (page) =>
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize().width,
  );

/** Notes what the canvas writes and where. `written` gives that for its last frame. */
export const recordWriting = (page) =>
  page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText, scale } = prototype;
    prototype.scale = function (...args) {
      window.written = [];
      scale.apply(this, args);
    };
    prototype.fillText = function (text, x, y) {
      window.written.push({ text, x, y, width: this.measureText(text).width, font: this.font });
      fillText.call(this, text, x, y);
    };
  });

export const written = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return window.written;
  });
