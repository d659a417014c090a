// A browser, as far as saving goes: storage that tabs share, and news of a change that reaches the others only later.
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "../support/run-cli.js";

const inProject = (path) => join(ROOT, path);

const MODULES = {
  "app:edition": `export const edition = { largeData: async () => [(await import("${inProject("src/web/state/roster-backup.ts")}")).rosterData] };`,
  "idb-keyval": `
    export const createStore = () => ({});
    export const get = async (key) => structuredClone(database.get(key));
    export const update = async (key, change) => void database.set(key, structuredClone(change(database.get(key))));`,
};

const standIns = {
  name: "stand-ins",
  enforce: "pre",
  resolveId: (id) => (id in MODULES || id.startsWith("icon:") ? `\0${id}` : undefined),
  load: (id) => (id.startsWith("\0icon:") ? 'export default "";' : MODULES[id.slice(1)]),
};

const [{ output }] = await build({
  configFile: false,
  logLevel: "error",
  plugins: [standIns],
  build: {
    write: false,
    minify: false,
    lib: { entry: inProject("test/web/page.ts"), formats: ["iife"], name: "page" },
  },
});

/** Like `localStorage`, its keys are its own properties. */
function storage(onChange = () => {}) {
  const methods = {
    getItem: (key) => area[key] ?? null,
    setItem: (key, text) => onChange(key, Object.assign(area, { [key]: text })),
    removeItem: (key) => onChange(key, delete area[key]),
  };
  const area = Object.create(methods);
  return area;
}

/** The bundle as a function of its globals, compiled at the first load. */
const compiled = {};

export class Browser {
  database = new Map();
  tabs = [];
  localStorage = storage((key) => {
    for (const tab of this.tabs) tab.unheard.push(key);
  });

  /** All that is saved for every tab, as one text. */
  get contents() {
    return JSON.stringify([this.localStorage, [...this.database]]);
  }

  openTab(site) {
    const tab = new Tab(this, site);
    this.tabs.push(tab);
    return tab;
  }
}

class Tab {
  sessionStorage = storage();
  unheard = [];

  constructor(browser, site) {
    Object.assign(this, { browser, site });
    this.load();
  }

  load() {
    const { localStorage, database } = this.browser;
    const { sessionStorage } = this;
    this.listeners = [];
    const addEventListener = (type, listener) => {
      if (type === "storage" || type === "message") this.listeners.push(listener);
    };
    const window = { localStorage, sessionStorage };
    window.parent = window;
    const globals = {
      ...{ localStorage, sessionStorage, database, addEventListener },
      window,
      document: { getElementById: () => ({ textContent: JSON.stringify(this.site) }), addEventListener },
      location: { hash: "" },
      navigator: {},
      matchMedia: () => ({}),
      setTimeout: () => 0,
      removeEventListener: () => {},
      BroadcastChannel: class {
        addEventListener = addEventListener;
        postMessage() {}
      },
    };
    compiled.run ??= new Function(...Object.keys(globals), `${output[0].code}; return page;`);
    this.page = compiled.run(...Object.values(globals));
  }

  /** Tells the page what has been saved since it last heard. */
  hear() {
    for (const key of [...this.unheard.splice(0), "roster"])
      for (const listener of this.listeners) listener({ key });
  }
}
