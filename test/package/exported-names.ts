import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../support/cli.js";

const WHOLE = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

/** Every name that an entry point exports, and every public member of each, a line each with its type. */
export function exportedNames() {
  const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const entries = Object.entries(exports).flatMap(([name, target]) => {
    const types = target.node?.types ?? target.types;
    return types ? [[`ogrefall${name.slice(1)}`, join(ROOT, types)]] : [];
  });
  const program = ts.createProgram(
    entries.map(([, path]) => path),
    { module: ts.ModuleKind.NodeNext, strict: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const textOf = (type, flags = 0) =>
    checker.typeToString(type, undefined, WHOLE | flags).replaceAll("readonly ", "");

  const isOwnAndPublic = ({ name, declarations: [declaration] = [] }) =>
    !/^(#|__)/.test(name) &&
    !(declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) &&
    !(declaration && ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private);

  const linesOf = (name, symbol) => {
    if (!(symbol.flags & ts.SymbolFlags.Type)) return [`${name}: ${textOf(checker.getTypeOfSymbol(symbol))}`];
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) || checker.isArrayLikeType(type))
      return [`${name} = ${textOf(type, ts.TypeFormatFlags.InTypeAlias)}`];
    const makers =
      symbol.flags & ts.SymbolFlags.Class ? checker.getTypeOfSymbol(symbol).getConstructSignatures() : [];
    const members = type
      .getProperties()
      .filter(isOwnAndPublic)
      .map((member) => {
        const mark = member.flags & ts.SymbolFlags.Optional ? "?" : "";
        const memberType = checker.getTypeOfSymbol(member);
        const text =
          member.flags & ts.SymbolFlags.Value && !(member.flags & ts.SymbolFlags.ClassMember)
            ? ""
            : `: ${textOf(memberType)}`;
        return `  ${member.name}${mark}${text}`;
      });
    return [
      name,
      ...makers.map((maker) => `  new ${checker.signatureToString(maker, undefined, WHOLE)}`),
      ...members.sort(),
    ];
  };

  return entries.flatMap(([entry, path]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((symbol) =>
        linesOf(
          `${entry} ${symbol.name}`,
          symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
        ),
      ),
  );
}
