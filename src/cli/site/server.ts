import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError } from "../../input/errors.js";
import { quote } from "../../input/text.js";
import type { SiteFiles } from "../../site/files.js";

const FIRST_PORT = 5170;
/** Windows reserves ports in blocks of a hundred, often several in a row, and refuses them with EACCES. */
const PORTS_TO_TRY = 1000;
const UNAVAILABLE = ["EADDRINUSE", "EACCES"];

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

const gzipped = new WeakMap<Uint8Array, Uint8Array>();

function gzipOnce(file: Uint8Array): Uint8Array {
  const packed = gzipped.get(file) ?? gzipSync(file);
  gzipped.set(file, packed);
  return packed;
}

/** Answers from memory, so no address can reach any other file on the machine. */
function answerFrom(files: SiteFiles): RequestListener {
  return ({ method, url = "/", headers }, response) => {
    const path = url.replace(/\?.*/s, "").replace(/\/$/, "/index.html").slice(1);
    const file = files.get(path);
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { allow: "GET, HEAD" }).end();
    else if (!file) response.writeHead(404, { "content-type": TYPES[".txt"] }).end("Not found\n");
    else {
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      const compress = /text|json|svg/.test(type) && /\bgzip\b/.test(String(headers["accept-encoding"]));
      response.writeHead(200, {
        "content-type": type,
        "cache-control": "no-cache",
        "x-content-type-options": "nosniff",
        ...(compress && { "content-encoding": "gzip" }),
      });
      response.end(compress ? gzipOnce(file) : file);
    }
  };
}

function listenError(error: unknown, host: string, port: number): unknown {
  switch ((error as NodeJS.ErrnoException).code) {
    case "EADDRINUSE":
      return new InputError(`Port ${port} is taken. Name another, or leave out --port to get a free one.`);
    case "EACCES":
      return new InputError(
        `Port ${port} is reserved or needs permission. Name another above 1023, or leave out --port.`,
      );
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
    case "EINVAL":
      return new InputError(`--host ${quote(host)} is not an address of this machine.`);
    default:
      return error;
  }
}

/** Serves a site on `namedPort`, or without one on the first free port. */
export async function serve(files: SiteFiles, host: string, namedPort: number | undefined): Promise<Server> {
  for (let port = namedPort ?? FIRST_PORT; ; port++) {
    const server = createServer(answerFrom(files));
    try {
      await once(server.listen(port, host), "listening");
      return server;
    } catch (error) {
      const mayMove = namedPort === undefined && port < FIRST_PORT + PORTS_TO_TRY;
      if (!mayMove || !UNAVAILABLE.includes((error as NodeJS.ErrnoException).code ?? ""))
        throw listenError(error, host, port);
    }
  }
}
