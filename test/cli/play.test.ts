import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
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
