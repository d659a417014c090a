// Whether today's public names still do for a program that was written against an earlier release's list.
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../support/cli.js";

/** Types that only the library makes. They may gain required members, since no program has to supply those. */
const RESULTS = new Set(["Games", "Library", "Roster", "RunnerState"]);

const TYPE_PARAMETERS = ["Setup", "State", "Command", "Event", "Played"];

/** A list's lines by what they name: an export, a member, a flag, a field of a command's JSON, or a route. */
export function promisesIn(lines) {
  const promises = new Map();
  let owner = "";
  for (const line of lines.filter(Boolean)) {
    const [, command, words] = /^(ogrefall [a-z]+(?: --json)?): ((?:[\w-]+ ?)+)$/.exec(line) ?? [];
    const isList = command && (command.endsWith("--json") || words.startsWith("--"));
    if (isList) for (const word of words.split(" ")) promises.set(`${command} ${word}`, {});
    else if (line.startsWith("  new "))
      promises.set(`${owner} new`, { type: `(${line.slice(6).replace(/\): (?!.*\): )/, ") => ")})` });
    else if (line.startsWith("  ")) {
      const [, name, mark, type] = /^ {2}(\w+)(\?)?(?:: (.*))?$/.exec(line);
      promises.set(`${owner}.${name}`, { owner, type, isOptional: Boolean(mark), isData: true });
    } else {
      const [, name, sign, type] = /^(\S+(?: \w+)?)(?:(:| =) (.*))?$/.exec(line);
      owner = name;
      promises.set(name, { type, isData: sign === " =" });
    }
  }
  return promises;
}

/** Asks the compiler, with every exported name in scope, which of some pairs of types are not assignable. */
function unassignable(pairs, names) {
  const imports = new Map(
    names.flatMap((name) => (/^ogrefall\S* [A-Z]\w*$/.test(name) ? [name.split(" ").reverse()] : [])),
  );
  const head = [
    ...[...imports].map(([name, entry]) => `import type { ${name} } from "${entry}";`),
    // The compiler prints this one by the name that it has in its own file.
    'import type { SimulateOptions as ThreadOptions } from "ogrefall/odds";',
    ...TYPE_PARAMETERS.map((name) => `interface ${name} { is${name}: true }`),
  ];
  const checks = pairs.map(
    ({ from, to }, index) => `declare const from${index}: ${from}; const to${index}: ${to} = from${index};`,
  );
  const path = join(ROOT, "promises.ts");
  const options = { module: ts.ModuleKind.NodeNext, strict: true, types: [], skipLibCheck: true };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (file) => (join(file) === path ? [head.join(" "), ...checks].join("\n") : readFile(file));
  const program = ts.createProgram([path], options, host);
  const source = program.getSourceFile(path);
  return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
    ({ start, messageText }) => {
      const { name = "imports" } = pairs[source.getLineAndCharacterOfPosition(start).line - 1] ?? {};
      return `${name}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
    },
  );
}

/**
 * What today's list breaks of a released one. Nothing may go. Data may widen, since all that could be given still
 * can be, and a function must take all that it took and return no less.
 */
export function brokenPromises(releasedLines, todaysLines) {
  const released = promisesIn(releasedLines);
  const today = promisesIn(todaysLines);
  const broken = [];
  const pairs = [];
  for (const [name, was] of released) {
    const now = today.get(name);
    if (!now) broken.push(`${name} is gone`);
    else if (was.isOptional !== now.isOptional)
      broken.push(`${name} is no longer ${was.isOptional ? "optional" : "sure to be there"}`);
    else if (was.type !== now.type) {
      const widens = was.isData && !/^[<(].*=>/.test(was.type);
      pairs.push({ name, from: widens ? was.type : now.type, to: widens ? now.type : was.type });
    }
  }
  for (const [name, { owner, isOptional }] of today) {
    const isSupplied =
      released.has(owner) && !released.has(`${owner} new`) && !RESULTS.has(owner.split(" ")[1]);
    if (isSupplied && !isOptional && !released.has(name)) broken.push(`${name} is new and required`);
  }
  return [...broken, ...(pairs.length > 0 ? unassignable(pairs, [...today.keys()]) : [])];
}
