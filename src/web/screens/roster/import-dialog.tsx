import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../input/errors.js";
import { counted, listed, nameKey, quote } from "../../../input/text.js";
import { placeOf, withoutRepeats } from "../../../roster/error.js";
import type { ReadOptions, RosterProblem, RosterReport } from "../../../roster/types.js";
import { importRoster } from "../../fighters/changes.js";
import { readerWorker } from "../../fighters/reader.js";
import { ownRoster } from "../../fighters/store.js";
import { useJob } from "../../jobs/use-job.js";
import { Button } from "../../kit/button.js";
import { Dialog } from "../../kit/dialog.js";
import { Check } from "../../kit/field.js";
import { Table } from "../../kit/table.js";
import { FighterTable } from "./fighter-table.js";
import { FileOptions, withColumn } from "./file-options.js";
import { ReadingOptions } from "./reading-options.js";
import css from "./roster.module.css";

const MOST_SUGGESTED = 3;
const MOST_NAMED = 6;

function ProblemTable({ label, problems }: { label: string; problems: readonly RosterProblem[] }): VNode {
  return (
    <Table
      label={label}
      headings={["Where", "What is wrong", "What to do"]}
      rows={withoutRepeats(problems)}
      cells={(problem) => [placeOf(problem) || "All files", problem.message, problem.cure]}
    />
  );
}

/** What was read, and all that was assumed or left out. */
function Preview({ report }: { report: RosterReport }): VNode {
  const { fighters, fighterNotes, skipped } = report;
  const notes = useMemo(() => {
    const had = new Set(ownRoster.peek().map(({ name }) => nameKey(name)));
    const twins = fighters.filter(({ name }) => had.has(nameKey(name))).map(({ name }) => quote(name));
    const replaced = `These replace your fighters of the same name: ${listed(twins, MOST_NAMED)}.`;
    return twins.length > 0 ? [replaced, ...report.notes] : report.notes;
  }, [report]);
  return (
    <>
      {notes.length > 0 && (
        <ul class="bullets note" aria-label="Notes">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {skipped.length > 0 && (
        <>
          <h3>Rows left out</h3>
          <ProblemTable label="Rows left out" problems={skipped} />
          <h3>Fighters that were read</h3>
        </>
      )}
      <FighterTable label="Fighters that were read" fighters={fighters} />
      {fighterNotes.length > 0 && (
        <details>
          <summary>What was assumed for each, and what it lost</summary>
          <Table
            label="Notes on monsters"
            headings={["Monster", "Note"]}
            rows={fighterNotes}
            cells={({ name, note }) => [name, note]}
          />
        </details>
      )}
    </>
  );
}

interface ImportProps {
  readonly files: readonly File[];
  readonly onImported: () => void;
  readonly onClose: () => void;
}

/** Shows how files read, and asks what cannot be guessed. The roster changes only at the last press. */
export function ImportDialog({ files, onImported, onClose }: ImportProps): VNode {
  const [options, setOptions] = useState<ReadOptions>({});
  const [refusal, setRefusal] = useState<string>();
  const answer = useJob(readerWorker, "read", [files, options]);
  const { value: report, isBusy } = answer;
  const problems = report?.problems ?? [];
  const isRead = report !== undefined && problems.length === 0;
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => status.current?.focus(), []);

  const [isSaving, setIsSaving] = useState(false);
  const finish = async (how: "add" | "replace"): Promise<void> => {
    try {
      if (!report) return;
      setIsSaving(true);
      // The dialog stays until the roster is stored, so that a reload straight after it finds the fighters.
      await importRoster(report, how);
      onImported();
    } catch (error) {
      setIsSaving(false);
      setRefusal(`With those that you have: ${messageOf(error)}`);
    }
  };
  const suggestions = problems.flatMap(({ file: name, option, field, choices = [] }) => {
    const file = report?.files.find((each) => each.name === name);
    if (!report || !file || option !== "map" || !field) return [];
    const choose = (column: string): void => {
      setOptions(withColumn({ file, report, options }, field, column));
      status.current?.focus();
    };
    return choices.slice(0, MOST_SUGGESTED).map((column) => (
      <Button key={`${name} ${field} ${column}`} small onClick={() => choose(column)}>
        Read {field} from {quote(column)}
      </Button>
    ));
  });
  const actions = (
    <>
      <Button primary disabled={!isRead || isBusy || isSaving} onClick={() => finish("add")}>
        Add to roster
      </Button>
      {ownRoster.value.length > 0 && (
        <Button disabled={!isRead || isBusy || isSaving} onClick={() => finish("replace")}>
          Replace roster
        </Button>
      )}
    </>
  );
  const failure =
    answer.error?.message ?? refusal ?? (problems.length > 0 && `${counted(problems.length, "problem")}.`);
  const success = `Read ${counted(report?.fighters.length ?? 0, "fighter")} from ${listed(
    files.map(({ name }) => name),
    MOST_NAMED,
  )}.`;
  return (
    <Dialog title="Import" closeLabel="Cancel" {...{ actions, onClose }}>
      <p
        ref={status}
        role="status"
        tabIndex={-1}
        class={failure ? `problem ${css.importStatus}` : css.importStatus}
      >
        {isBusy
          ? "Reading…"
          : isSaving
            ? "Saving…"
            : failure
              ? `${failure} Your roster is as it was.`
              : success}
      </p>
      <div class={`stack ${css.import} ${css.wide}`}>
        {problems.length > 0 && <ProblemTable label="Problems" problems={problems} />}
        {suggestions.length > 0 && <div class="row">{suggestions}</div>}
        {(options.skipBadRows !== undefined || problems.some(({ row }) => row !== undefined)) && (
          <Check
            checked={options.skipBadRows ?? false}
            onChange={(skipBadRows) => setOptions({ ...options, skipBadRows })}
          >
            Leave out the rows with errors
          </Check>
        )}
        {report && <ReadingOptions {...{ report, options }} onChange={setOptions} />}
        {report?.files.map((file, index) => (
          <FileOptions key={index} {...{ file, report, options }} onChange={setOptions} />
        ))}
        {isRead && <Preview report={report} />}
      </div>
    </Dialog>
  );
}
