import { once } from "node:events";
import { get } from "node:http";
import { Server } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../src/cli/site/server.js";
import { ogrefall, startServer } from "../support/cli.js";

test("play listens on loopback, and a port that is taken moves on unless --port named it", async () => {
  const first = await startServer();
  const second = await startServer(["play"]);
  expect([first.hostname, second.hostname]).toEqual(["127.0.0.1", "127.0.0.1"]);
  expect(Number(second.port)).toBeGreaterThan(Number(first.port));
  const { status, stderr } = ogrefall("play", "--no-open", "--port", first.port);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Port ${first.port} is taken`)]);
});

test("play serves the app's files and nothing else", async () => {
  const { hostname, port, href } = await startServer(["--port", "0"]);
  const statusOf = async (path) =>
    (await once(get({ hostname, port, path }), "response"))[0].resume().statusCode;
  const script = /src="\.(\/assets\/[^"]+)"/.exec(await (await fetch(href)).text())[1];
  expect([await statusOf("/?from=test"), await statusOf(script)]).toEqual([200, 200]);
  for (const path of [
    "/package.json",
    "/../../../package.json",
    "/%2e%2e/runner/index.html",
    "/assets/",
    "//%",
  ]) {
    expect(await statusOf(path)).toBe(404);
  }
  expect((await fetch(href, { method: "POST" })).status).toBe(405);
});

test("a port that the system has reserved is passed over, unless --port named it", async () => {
  const { listen } = Server.prototype;
  const reserving = vi.spyOn(Server.prototype, "listen").mockImplementation(function (port, host) {
    if (port >= 5400) return listen.call(this, port, host);
    queueMicrotask(() => this.emit("error", Object.assign(new Error("listen EACCES"), { code: "EACCES" })));
    return this;
  });
  onTestFinished(() => reserving.mockRestore());
  const server = await serve(new Map(), "127.0.0.1", undefined);
  onTestFinished(() => server.close());
  expect(server.address().port).toBeGreaterThanOrEqual(5400);
  await expect(serve(new Map(), "127.0.0.1", 5200)).rejects.toThrow("Port 5200 is reserved");
});
