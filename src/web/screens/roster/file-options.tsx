import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { COLUMN_FIELDS, mappedColumns } from "../../../roster/headings.js";
import type { ColumnField, FileLayout, ReadOptions, RosterReport } from "../../../roster/types.js";
import { LABELS } from "../../fighters/fields.js";
import { SelectField } from "../../kit/field.js";
import css from "./roster.module.css";

interface FileOptionsProps {
  readonly file: FileLayout;
  readonly report: RosterReport;
  readonly options: ReadOptions;
  readonly onChange: (options: ReadOptions) => void;
}

/** The options with one file's column for a field changed. They serve all files, so the others' are spelt out. */
export function withColumn(
  { file, report, options }: Omit<FileOptionsProps, "onChange">,
  field: ColumnField,
  column: string,
): ReadOptions {
  const others = report.files.flatMap((other) => (other !== file && other.fields[field]) || []);
  // A column that is given to this field is taken from the one that it was given to before.
  const rest = COLUMN_FIELDS.map((each) => [
    each,
    mappedColumns(options.map, each).filter((given) => given === "" || given !== column),
  ]);
  return { ...options, map: { ...Object.fromEntries(rest), [field]: [column, ...others] } };
}

/** Which sheet of a file is read, and which column holds each field. */
export function FileOptions(props: FileOptionsProps): VNode {
  const { file, report, options, onChange } = props;
  const needsMap = report.problems.some((each) => each.option === "map" && each.file === file.name);
  // It stays open once the problem is settled, since the focus is inside.
  const [isOpen, setIsOpen] = useState(false);
  if (needsMap && !isOpen) setIsOpen(true);
  return (
    <>
      {file.sheets.length > 1 && (
        <SelectField
          label={`Sheet of ${file.name}`}
          value={file.sheet ?? ""}
          options={file.sheet === undefined ? [["", "Choose one…"], ...file.sheets] : file.sheets}
          onChange={(sheet) => onChange({ ...options, map: {}, sheet })}
        />
      )}
      {file.columns.length > 0 && (
        <details open={isOpen}>
          <summary>Columns of {file.name}</summary>
          <div class={`columns ${css.mapping}`}>
            {COLUMN_FIELDS.map((field) => (
              <SelectField
                key={field}
                label={LABELS[field]}
                value={file.fields[field] ?? ""}
                options={[["", "(not read)"], ...file.columns]}
                onChange={(column) => onChange(withColumn(props, field, column))}
              />
            ))}
          </div>
        </details>
      )}
    </>
  );
}
