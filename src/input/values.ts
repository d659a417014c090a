// What the language lacks for numbers, lists and records.

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const sumOver = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);

/** A copy of a record with the fields that pass a test. */
export function fieldsWhere<Fields extends object>(
  record: Fields,
  isKept: (field: string, value: unknown) => boolean,
): Fields {
  return Object.fromEntries(
    Object.entries(record).filter(([field, value]) => isKept(field, value)),
  ) as Fields;
}

export const withoutFields = <Fields extends object>(record: Fields, fields: readonly string[]): Fields =>
  fieldsWhere(record, (field) => !fields.includes(field));

export const givenFields = <Fields extends object>(record: Fields): Fields =>
  fieldsWhere(record, (_, value) => value !== undefined);
