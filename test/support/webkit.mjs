// Drives WebKitGTK, the engine of Safari, through the few WebDriver calls that the checks need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 60_000;
/** WebDriver's code for the key. This driver drops a plain line break. */
const ENTER = "\uE007";

/** Repeats `attempt` until it gives something, and otherwise fails with `what`. */
export async function eventually(what, attempt) {
  let last;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(100)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      last = error;
    }
  }
  throw new Error(`Waited in vain for ${what}.`, { cause: last });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser on a display of its own, hands it to `work`, and ends both afterwards. */
export async function withWebKit({ driver, xvfb }, work) {
  const display = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(createInterface(display.stdout), "line");
  const port = await freePort();
  // Without a GPU, WebKit draws only with these two set.
  const env = {
    ...process.env,
    DISPLAY: `:${number}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  };
  const server = spawn(driver, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(2 * PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await eventually("WebKit's driver", () => call("GET", "/status"));
    const { sessionId, capabilities } = await call("POST", "/session", { capabilities: {} });
    const post = (path, body = {}) => call("POST", `/session/${sessionId}${path}`, body);
    const run = (script, ...args) => post("/execute/sync", { script, args });
    try {
      await post("/timeouts", { script: PATIENCE_MS });
      await post("/window/rect", { x: 0, y: 0, width: 1280, height: 860 });
      return await work({
        version: `WebKit ${capabilities.browserVersion}`,
        go: (url) => post("/url", { url }),
        run,
        /** Presses the button with this text, as a pointer does. */
        press: (text) =>
          eventually(`the button "${text}"`, async () => {
            const find = `return [...document.querySelectorAll("button:enabled")].find((button) => button.innerText.trim().startsWith(arguments[0]))`;
            const [id] = Object.values(await run(find, text));
            await post(`/element/${id}/click`);
            return true;
          }),
        async type(selector, text) {
          const field = await eventually(selector, () =>
            post("/element", { using: "css selector", value: selector }),
          );
          await post(`/element/${Object.values(field)[0]}/value`, { text: text.replaceAll("\n", ENTER) });
        },
        pressKey: (value) =>
          post("/actions", {
            actions: [
              { type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) },
            ],
          }),
        see: (pattern) =>
          eventually(pattern, async () =>
            pattern.test(await run(`return document.querySelector("main").textContent`)),
          ),
      });
    } finally {
      await call("DELETE", `/session/${sessionId}`);
    }
  } finally {
    server.kill();
    display.kill();
  }
}
