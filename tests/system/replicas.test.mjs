// deploy/: the nginx configuration in front of two replicas, and the Compose file.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fixture, freePort, root, serve, stall } from "../support/server.mjs";

const SHIPPED = readFileSync(`${root}deploy/nginx.conf`, "utf8");

/** Runs the shipped configuration, or another, with only its addresses changed. */
async function startNginx(context, replicas, configuration = SHIPPED) {
  const folder = mkdtempSync(`${tmpdir()}/solverd-nginx-`);
  chmodSync(folder, 0o755);
  const port = await freePort();
  const shipped = configuration
    .replace(/replica-(\d):8080/g, (_, number) => `127.0.0.1:${replicas[number - 1].port}`)
    .replace("/var/log/nginx/", "")
    .replace("error_log stderr", "error_log error.log")
    .replace("listen 8080", `listen 127.0.0.1:${port}`);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const main = "daemon off; pid nginx.pid; error_log error.log; events {}";
  writeFileSync(
    `${folder}/nginx.conf`,
    `${main} http { access_log access.log; ${paths.join(" ")}\n${shipped}}`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    stdio: "inherit",
  });
  const exited = once(nginx, "exit");
  context.after(async () => {
    nginx.kill();
    await exited;
    rmSync(folder, { recursive: true });
  });
  const url = `http://127.0.0.1:${port}`;
  for (let tries = 0; tries < 200 && !(await fetch(`${url}/health`).catch(() => false)); tries++)
    await sleep(50);
  const logs = () =>
    ["access", "error"].map((name) => readFileSync(`${folder}/${name}.log`)).join("");
  /** Whether nginx holds a request's body in a file. */
  const spools = () =>
    String(
      execFileSync("sh", ["-c", `for id in $(pgrep -P ${nginx.pid}); do ls -l /proc/$id/fd; done`]),
    ).includes("client_body");
  return { url, port, logs, spools };
}

test("replicas stop and restart in turn under load, and no request fails", async (context) => {
  const replicas = [await serve(), await serve()];
  context.after(() => Promise.all(replicas.map((replica) => replica.stop())));
  const proxy = await startNginx(context, replicas);

  const activation = { x: 0, y: 0, z: 0, radius: 800, energy: 7 };
  const requests = [
    ["siege", fixture("siege/sample.in"), fixture("siege/sample.ans")],
    ["delivery", fixture("delivery/sample-2.in"), fixture("delivery/sample-2.ans")],
    [
      "reactor",
      JSON.stringify({ size: 800, activations: Array(300000).fill(activation) }),
      `${Array(1917601).fill(2100000).join(" ")}\n`,
    ],
  ];
  let loading = true;
  const clients = [0, 1, 2, 0, 1, 2].map(async (kind) => {
    const [problem, body, answer] = requests[kind];
    let count = 0;
    for (; loading && count < 20000; count++) {
      const reply = await fetch(`${proxy.url}/${problem}`, {
        method: "POST",
        body,
        headers: { accept: "text/plain" },
      });
      assert.equal(reply.status, 200);
      assert.ok((await reply.text()) === answer, `a wrong answer to ${problem}`);
    }
    assert.ok(count > 1);
  });
  async function restartInTurn() {
    for (const number of [0, 1, 0]) {
      await sleep(1500);
      assert.match(
        await (await fetch(`${replicas[number].url}/metrics`)).text(),
        /requests_total.*"200"/,
      );
      assert.equal(await replicas[number].stop(), 0);
      await sleep(1500);
      replicas[number] = await serve(["--port", `${replicas[number].port}`]);
    }
  }
  await Promise.all([...clients, restartInTurn().finally(() => (loading = false))]);
  assert.match(proxy.logs(), /"POST .*"502, 200"/, "no POST had to be retried");
});

test("the proxy takes a body of 128 MiB, and no more", async (context) => {
  const replica = await serve();
  context.after(() => replica.stop());
  const { url } = await startNginx(context, [replica, replica]);
  const send = (size) =>
    String(
      execFileSync("curl", ["-s", "--noproxy", "*", "--data-binary", "@-", `${url}/reactor`], {
        input: "1 0".padEnd(size),
      }),
    );
  assert.equal(send(128 << 20), "[0]");
  assert.equal(JSON.parse(send((128 << 20) + 1)).type, "/errors/body-too-large");
});

test("the proxy lets a grade be longer than that", async (context) => {
  const replica = await serve();
  context.after(() => replica.stop());
  const { url } = await startNginx(context, [replica, replica]);
  const body = new FormData();
  for (const number of ["1", "2"]) body.append(number, new Blob([Buffer.alloc(100 << 20, " ")]));
  const reply = await fetch(`${url}/reactor/grade`, { method: "POST", body });
  assert.equal((await reply.json()).tests[1].reason, "too_few");
});

test("a 413 from the proxy has the CORS and request-id headers", async (context) => {
  const replica = await serve(["--cors-origin", "https://grader.example"]);
  context.after(() => replica.stop());
  const { url } = await startNginx(context, [replica, replica]);
  for (const framing of ["Expect:", "Transfer-Encoding: chunked"]) {
    const headers = [framing, "Origin: https://grader.example", "X-Request-Id: run-7"];
    const args = ["-si", "--noproxy", "*", ...headers.flatMap((line) => ["-H", line])];
    const { stdout } = spawnSync("curl", [...args, "--data-binary", "@-", `${url}/reactor`], {
      input: "1 0".padEnd(129 << 20),
      encoding: "utf8",
    });
    assert.match(stdout, /^HTTP.1.1 413/m);
    assert.match(stdout, /^Access-Control-Allow-Origin: https:..grader.example\r$/m);
    assert.match(stdout, /^X-Request-Id: run-7\r$/m);
  }
});

test("each replica's metrics have a path of their own", async (context) => {
  const replicas = await Promise.all(
    ["1MiB", "2MiB"].map((size) => serve(["--memory-budget", size])),
  );
  context.after(() => Promise.all(replicas.map((replica) => replica.stop())));
  const { url } = await startNginx(context, replicas);
  for (const [path, budget] of [
    ["", 1],
    ["/replica-1", 1],
    ["/replica-2", 2],
  ]) {
    for (let scrape = 0; scrape < 4; scrape++) {
      const metrics = await (await fetch(`${url}/metrics${path}`)).text();
      assert.ok(metrics.includes(`\nsolverd_memory_budget_bytes ${budget << 20}\n`));
    }
  }
});

test("the proxy logs no seed, even when the replicas are down", async (context) => {
  const replica = await serve();
  context.after(() => replica.stop());
  const proxy = await startNginx(context, [replica, replica]);
  const ask = async () => (await fetch(`${proxy.url}/siege/tests/1?seed=987654321`)).status;
  assert.equal(await ask(), 200);
  await replica.stop();
  assert.equal(await ask(), 502);
  const long = { method: "POST", body: " ".repeat(2000) };
  assert.equal((await fetch(`${proxy.url}/siege/grade?seed=987654321`, long)).status, 502);
  await fetch(`${proxy.url}/health`); // by its end, the request before it has been logged
  assert.match(proxy.logs(), /siege.tests.1" 502/);
  assert.doesNotMatch(proxy.logs(), /987654321/);
});

test("the proxy refuses a wrong token before it takes the body", async (context) => {
  const replica = await serve(["--cors-origin", "*"], { env: { SOLVERD_TOKEN: "right" } });
  context.after(() => replica.stop());
  const proxy = await startNginx(context, [replica, replica]);
  for (const path of ["/reactor", "/reactor/grade"]) {
    for (const framing of ["Content-Length: 100000000", "Transfer-Encoding: chunked"]) {
      const headers = `${framing}\r\nOrigin: https://a.example\r\nAuthorization: Bearer wrong`;
      const socket = await stall(proxy, path, headers, "");
      const [reply] = await once(socket.resume(), "data");
      socket.destroy();
      assert.match(String(reply), /^HTTP.1.1 401.*Access-Control-Allow-Origin.*unauthorized/s);
      assert.equal(String(reply).match(/WWW-Authenticate/gi).length, 1);
    }
  }
  const options = { method: "POST", headers: { authorization: "Bearer right" } };
  const reply = await fetch(`${proxy.url}/reactor`, { ...options, body: "1 0".padEnd(1 << 20) });
  assert.equal(await reply.text(), "[0]");
});

const COURSE = {
  SOLVERD_TOKEN: "course",
  SOLVERD_STUDENT_TOKEN: "class",
  SOLVERD_SEED: "918273645546372819",
};

test("on a public server, only the course's token makes the proxy spool a body", async (context) => {
  const replica = await serve(["--public"], { env: COURSE });
  context.after(() => replica.stop());
  const proxy = await startNginx(context, [replica, replica]);
  const start = "1 0".padEnd(8 << 20);
  for (const token of ["", "class", "course"]) {
    for (const [framing, body] of [
      ["Content-Length: 100000000", start],
      ["Transfer-Encoding: chunked", `6000000\r\n${start}`],
    ]) {
      const socket = await stall(
        proxy,
        "/reactor",
        `${framing}\r\nAuthorization: Bearer ${token}`,
        body,
      );
      await sleep(200);
      assert.equal(proxy.spools(), token === "course", `${token}, ${framing}`);
      socket.destroy();
    }
  }
  const reply = await fetch(`${proxy.url}/reactor`, { method: "POST", body: start });
  assert.equal(await reply.text(), "[0]");
  assert.equal(reply.headers.get("www-authenticate"), null);
  for (const path of ["/siege/submit", "/siege/grade?seed=course"]) {
    const socket = await stall(proxy, path, "Content-Length: 1000000", "");
    assert.match(String(await once(socket.resume(), "data")), /^HTTP.1.1 401/);
    socket.destroy();
  }
});

test("events pass the proxy while the program runs, for both tokens", async (context) => {
  const replica = await serve(["--run-programs"], { env: COURSE });
  context.after(() => replica.stop());
  const proxy = await startNginx(context, [replica, replica]);
  const source = `import time; time.sleep(3) #${"-".repeat(2000)}`;
  const submit = (token, query) =>
    fetch(`${proxy.url}/delivery/submit${query}`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, accept: "text/event-stream" },
      body: JSON.stringify({ language: "python", source }),
    });
  for (const token of ["class", "course"]) {
    const events = (await submit(token, "")).body.pipeThrough(new TextDecoderStream()).getReader();
    assert.match((await events.read()).value, /^event: progress\ndata: [^\n]*\n\n$/);
    await events.cancel();
  }
  assert.equal((await (await submit("class", "?report=full")).json()).type, "/errors/forbidden");
});

// A plain proxy_pass speaks HTTP/1.0 to solverd, and the shipped one HTTP/1.1.
const PLAIN = "server { listen 8080; location / { proxy_pass http://replica-1:8080; } }";
for (const [version, kind, configuration] of ["--http1.0", "--http1.1"].flatMap((version) => [
  [version, "a plain", PLAIN],
  [version, "the shipped", SHIPPED],
])) {
  test(`curl ${version} sees a killed server through ${kind} proxy`, async (context) => {
    const replica = await serve();
    // Without buffering, the replica cannot finish before it is killed.
    const unbuffered = `proxy_buffering off; ${configuration}`;
    const { url } = await startNginx(context, [replica, replica], unbuffered);
    const body = "2600 1 0 0 0 9999 5000";
    const curl = spawn("curl", ["-fs", "--noproxy", "*", version, "-d", body, `${url}/reactor`]);
    const exited = once(curl, "exit");
    await once(curl.stdout, "readable");
    process.kill(replica.pid, "SIGKILL");
    await replica.exitCode;
    curl.stdout.on("data", () => {}).resume();
    assert.equal((await exited)[0], 18, "curl's code for a partial transfer");
  });
}

test("the Compose file is valid, and has the replicas that nginx names", () => {
  const services = execFileSync("docker-compose", [
    "-f",
    `${root}deploy/compose.yaml`,
    "config",
    "--services",
  ]);
  const named = SHIPPED.match(/replica-\d/g);
  assert.deepEqual(new Set(String(services).trim().split("\n")), new Set([...named, "proxy"]));
});

test("the Compose file publishes on loopback alone", () => {
  const file = execFileSync("docker-compose", ["-f", `${root}deploy/compose.yaml`, "config"]);
  assert.match(String(file), /127\.0\.0\.1:8080:8080|host_ip: 127\.0\.0\.1/);
});

test("the replicas that run programs are built from the target runner", () => {
  const files = ["compose", "run-programs"].flatMap((name) => ["-f", `${root}deploy/${name}.yaml`]);
  const merged = String(execFileSync("docker-compose", [...files, "config"]));
  assert.equal(merged.match(/target: runner/g).length, 2);
  assert.doesNotMatch(merged, /privileged/);
});
