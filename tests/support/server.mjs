// Starts servers on loopback for the tests that are written in JavaScript.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { fileURLToPath } from "node:url";

process.setMaxListeners(0);

// Whoever runs the tests may have exported settings for a server, such as SOLVERD_TOKEN.
for (const name of Object.keys(process.env)) {
  if (name.startsWith("SOLVERD_")) delete process.env[name];
}

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const solverd = process.env.SOLVERD ?? `${root}build/release/solverd`;

/** Starts a program, and waits until it prints the address that it listens on, `after` these words. */
export async function start(command, args, { env = {}, stderr = "ignore", after = "" } = {}) {
  const child = spawn(command, args, {
    // No test may read or draw the kept seed of whoever runs it.
    env: { ...process.env, XDG_STATE_HOME: "/dev/null", ...env },
    stdio: ["ignore", "pipe", stderr],
  });
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  exited.then(() => process.off("exit", kill));
  let printed = "";
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", function listen(text) {
      printed += text;
      const found = printed.match(`${after}.*(http://127\\.0\\.0\\.1:\\d+).*\\n`);
      if (!found) return;
      child.stdout.off("data", listen).resume();
      resolve(found[1]);
    });
    exited.then(() => reject(new Error(`${command} ended: ${printed}`)), reject);
  });
  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid,
    exitCode: exited.then(([code]) => code),
    /** A figure of /proc/PID/status, such as VmHWM, in MiB. */
    memory: (name) =>
      readFileSync(`/proc/${child.pid}/status`, "utf8").match(`${name}:\\s*(\\d+)`)[1] / 1024,
    /** Resolves to the exit code. */
    stop() {
      child.kill();
      return this.exitCode;
    },
  };
}

export const serve = (flags = [], { program = solverd, ...options } = {}) =>
  start(program, ["serve", "--host", "127.0.0.1", "--port", "0", ...flags], options);

/** Runs the command line, and returns what it prints. */
export const run = (args, input) =>
  execFileSync(solverd, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });

export const generate = (problem, profile, seed, ...flags) =>
  run(["generate", problem, "--profile", profile, "--seed", String(seed), ...flags]);

/** The registry's problems, as `solverd --help` lists them. */
export const problems = () =>
  run(["--help"])
    .split("Problems:\n")[1]
    .match(/^ {4}[a-z]+/gm)
    .map((name) => name.trim());

/** A contestant's program: `naive PROBLEM [MISTAKE]` is the literal solver. */
export const naive = `${root}build/release/tests/naive`;

export const fixture = (name) => readFileSync(`${root}tests/cases/${name}`, "utf8");

/** Sends the start of a request and reads nothing. Resolves to the socket, once that has been sent. */
export function stall(server, path, headers, body) {
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  const head = `POST ${path} HTTP/1.1\r\nHost: x\r\n${headers}\r\n\r\n`;
  return new Promise((resolve) => socket.pause().write(head + body, () => resolve(socket)));
}

/** An upload in chunks that stops after these bytes. */
export const stallUpload = (server, path, bytes) =>
  stall(server, path, "Transfer-Encoding: chunked", `${bytes.length.toString(16)}\r\n${bytes}\r\n`);

/** A whole request whose answer is never read. */
export const stallDownload = (server, path, body) =>
  stall(server, path, `Content-Length: ${body.length}`, body);

/** For a program that cannot pick its own port. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** What the literal solver prints, with this mistake or with none. */
export const printedBy = (problem, input, ...cause) =>
  String(execFileSync(naive, [problem, ...cause], { input }));
