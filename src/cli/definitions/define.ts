import type { Command } from "commander";

/** A file of `commands`. It is handed the flags, and the arguments that are no flags. */
interface CommandCode {
  run(flags: never, operands: readonly string[]): Promise<void>;
}

interface Definition {
  readonly description: string;
  /** Called only when the command runs, which keeps start-up short. */
  load(): Promise<CommandCode>;
  readonly examples: readonly string[];
  /** What its help says before the examples. */
  readonly remark?: string;
}

/** What follows the flags in a command's help. */
export function helpAfter({ examples, remark }: Pick<Definition, "examples" | "remark">): string {
  const lines = examples.map((example) => `  ogrefall ${example}`).join("\n");
  return `${remark ? `\n${remark}\n` : ""}\nExamples:\n${lines}`;
}

/** Adds a command to the program, and returns it to be given its arguments and flags. */
export function define(program: Command, name: string, definition: Definition): Command {
  const command = program.command(name).description(definition.description);
  return command
    .addHelpText("after", helpAfter(definition))
    .action(async () => (await definition.load()).run(command.opts() as never, command.args));
}
