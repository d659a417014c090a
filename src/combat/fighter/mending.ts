import { nameKey } from "../../input/text.js";
import { actionsOf } from "./action-checks.js";
import { isField } from "./fields.js";
import type { Fighter, Loss } from "./record.js";

/** What a record now holds in the place of a loss: the field or the action that it names, or an action of its title. */
function standing(fighter: Fighter, { part, feature }: Loss): string | undefined {
  const names = [part, feature].flatMap((name) => (name === undefined ? [] : nameKey(name)));
  const value = part !== undefined && isField(part) ? fighter[part] : undefined;
  const actions = actionsOf(fighter).filter(({ name }) => names.includes(nameKey(name)));
  const found = value === undefined ? actions : [value, ...actions];
  return found.length > 0 ? JSON.stringify(found) : undefined;
}

/** An edited record, without the losses whose part the edit has added or rewritten. Deleting a part mends nothing. */
export function withoutMended<Edited extends Fighter>(before: Fighter, edited: Edited): Edited {
  const { losses = [], ...rest } = edited;
  const left = losses.filter((loss) => [undefined, standing(before, loss)].includes(standing(edited, loss)));
  if (left.length === losses.length) return edited;
  return { ...rest, ...(left.length > 0 && { losses: left }) } as Edited;
}
