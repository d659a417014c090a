import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { commandOf } from "./tools.mjs";

const CHROMIUM = {
  commands: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"],
  mac: ["Google Chrome", "Chromium", "Microsoft Edge"].map((app) => `${app}.app/Contents/MacOS/${app}`),
  windows: ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"],
};
const HEADLESS_SHELL = { commands: ["chromium-headless-shell", "chrome-headless-shell"] };
const FIREFOX = {
  commands: ["firefox-esr", "firefox"],
  mac: ["Firefox.app/Contents/MacOS/firefox"],
  windows: ["Mozilla Firefox/firefox.exe"],
};

function stop(advice) {
  console.error(advice);
  process.exit(1);
}

function installed({ commands, mac = [], windows = [] }) {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": PROGRAMS_X86 } = process.env;
  const inside = (folders, names) =>
    names.flatMap((name) => folders.flatMap((at) => (at ? join(at, name) : [])));
  return [
    ...inside(PATH.split(delimiter), commands),
    ...inside(["/Applications"], mac),
    ...inside([PROGRAMFILES, PROGRAMS_X86, LOCALAPPDATA], windows),
  ].find(existsSync);
}

function named(variable) {
  const path = process.env[variable];
  if (path && !existsSync(path)) stop(`${variable} is ${path}, but there is no such file.`);
  return path || undefined;
}

function fromApt(name, browser) {
  if (process.getuid?.() !== 0 || !installed({ commands: ["apt-get"] })) return undefined;
  console.error(`Installing ${name} with apt…`);
  const options = {
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  };
  spawnSync("apt-get", ["update", "-qq"], options);
  spawnSync(
    "apt-get",
    ["install", "-y", "-qq", "--no-install-recommends", name, "fonts-liberation"],
    options,
  );
  return installed(browser);
}

async function fromPlaywright() {
  const path = (await import("@playwright/test")).chromium.executablePath();
  if (!existsSync(path)) {
    const args = [commandOf("@playwright/test", "playwright"), "install", "chromium", "--no-shell"];
    spawnSync(process.execPath, args, { stdio: "inherit" });
  }
  return existsSync(path) ? path : undefined;
}

/** The path of Chrome, Chromium or Edge, installing one if need be. */
export async function findChromium() {
  return (
    named("CHROME_PATH") ??
    installed(CHROMIUM) ??
    fromApt("chromium", CHROMIUM) ??
    (await fromPlaywright()) ??
    stop("The browser tests need Chrome, Chromium or Edge. Install one, or set CHROME_PATH to its program.")
  );
}

/** The path of Chromium's build without windows, which runs tests in a fifth less time. Undefined if there is none. */
export function findHeadlessShell() {
  return named("CHROME_PATH") ? undefined : installed(HEADLESS_SHELL);
}

/** Installs that build, where apt may do so and no browser has been named. */
export function installHeadlessShell() {
  if (!named("CHROME_PATH") && !findHeadlessShell()) fromApt("chromium-headless-shell", HEADLESS_SHELL);
}

/** The path of Firefox, installing it if need be. */
export function findFirefox() {
  return (
    named("FIREFOX_PATH") ??
    installed(FIREFOX) ??
    fromApt("firefox-esr", FIREFOX) ??
    stop("This check needs Firefox. Install it, or set FIREFOX_PATH to its program.")
  );
}

/** The paths of WebKitGTK's driver and of a virtual display, installing them if need be. Undefined off Linux. */
export function findWebKit() {
  if (process.platform !== "linux") return undefined;
  const find = (command, name) =>
    installed({ commands: [command] }) ??
    fromApt(name, { commands: [command] }) ??
    stop(`This check needs ${command}. On Debian or Ubuntu, install ${name}.`);
  return { driver: find("WebKitWebDriver", "webkit2gtk-driver"), xvfb: find("Xvfb", "xvfb") };
}
