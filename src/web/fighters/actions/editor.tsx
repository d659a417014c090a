import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { actionsOf, MOST_ACTIONS } from "../../../combat/fighter/action-checks.js";
import { actionsText, clausesText, parseActions } from "../../../combat/fighter/action-line.js";
import { fighterProblems } from "../../../combat/fighter/checks.js";
import type { NamedFighter } from "../../../combat/fighter/fields.js";
import type { Action } from "../../../combat/fighter/record.js";
import { at } from "../../../input/checks.js";
import { InputError, messageOf } from "../../../input/errors.js";
import { findNamed } from "../../../input/text.js";
import { announceNow } from "../../kit/announcer.js";
import { Button } from "../../kit/button.js";
import { TextField } from "../../kit/field.js";
import type { Editing } from "../editor.js";
import { withField } from "../fields.js";
import css from "./actions.module.css";
import { freshAttack, hasRoll, withRoll } from "./fields.js";
import { ActionForm } from "./form.js";

/** What was typed in the form or on the line. It is shown for as long as the action is what the typing left. */
interface Draft {
  readonly leaves: string;
  readonly action: Action;
  readonly line?: string;
  readonly problem?: string;
}

function actionIn(line: string): Action {
  const [action, ...more] = parseActions(line);
  if (action && more.length === 0) return action;
  throw new InputError('Write one action here, as in "Mend: heal 2d4".');
}

interface OpenActionProps {
  readonly action: Action;
  readonly attacker: NamedFighter;
  /** Throws, changing nothing, if the action is wrong. */
  readonly put: (action: Action) => void;
}

/** One action as a form and as a line. A change to either shows in the other. */
function OpenAction({ action, attacker, put }: OpenActionProps): VNode {
  const [typed, setTyped] = useState<Draft>();
  const current = actionsText([action]);
  const draft = typed?.leaves === current ? typed : undefined;
  const attempt = (read: () => Action, shown: Pick<Draft, "action" | "line">): void => {
    try {
      const changed = read();
      put(changed);
      setTyped({ ...shown, action: changed, leaves: actionsText([changed]) });
    } catch (error) {
      const problem = messageOf(error).replace(/^actions?(?: "[^"]*"| \d+)?: /, "");
      setTyped({ ...shown, leaves: current, problem });
    }
  };
  return (
    <div class={`stack ${css.openAction}`}>
      <TextField
        label="As one line"
        rows={2}
        value={draft?.line ?? current}
        problem={draft?.problem}
        onInput={(line) =>
          attempt(() => withRoll(actionIn(line), line, hasRoll(action) ? action : attacker), { action, line })
        }
      />
      <ActionForm
        attacker={attacker}
        record={draft?.action ?? action}
        onChange={(edited) => attempt(() => edited, { action: edited })}
      />
    </div>
  );
}

function freeName(actions: readonly Action[]): string {
  let number = actions.length + 1;
  while (findNamed(actions, `Action ${number}`)) number++;
  return `Action ${number}`;
}

/** The actions of a pool must agree on their limits, so a change to one's is a change to all. */
function withAction(actions: readonly Action[], place: number, action: Action): Action[] {
  const { pool, uses, per, recharge } = action;
  const isInPool = (each: Action): boolean => pool !== undefined && each.pool === pool;
  if (!isInPool(at(actions, place))) return actions.with(place, action);
  return actions
    .with(place, action)
    .map((each) => (isInPool(each) ? { ...each, uses, per, recharge } : each));
}

/** A fighter's actions. One at a time opens as a form. */
export function ActionsEditor({ fighter, onChange }: Editing): VNode {
  const actions = actionsOf(fighter);
  const [open, setOpen] = useState<number>();

  const put = (changed: readonly Action[]): void => {
    const edited = withField(fighter, "actions", changed.length > 0 ? changed : undefined);
    const [problem] = fighterProblems(edited);
    if (problem) throw new InputError(problem.message);
    onChange(edited);
  };
  const rearrange = (changed: readonly Action[], opened: number | undefined, news: string): void => {
    put(changed);
    setOpen(opened);
    announceNow(news);
  };
  const isLastResort =
    actions.length === 1 && fighter.damage === undefined && fighter.maxDamage === undefined;
  const add = (): void => {
    const name = freeName(actions);
    rearrange([...actions, { name, ...freshAttack(fighter) }], actions.length, `Added ${name}.`);
  };
  return (
    <fieldset class={css.actionList} aria-label="Actions" data-keeps-focus>
      <div class="caption">
        <p>
          <b>Actions</b>{" "}
          <small class="remark">
            {fighter.tactics === "listed" ? "It uses the first that it can" : "It uses what is worth most"}
          </small>
        </p>
        <Button data-lead small disabled={actions.length >= MOST_ACTIONS} onClick={add}>
          Add an action
        </Button>
      </div>
      {actions.map((action, place) => (
        <fieldset key={`${place} of ${actions.length}`} class={css.action} aria-label={action.name}>
          <div class="caption">
            <Button
              class={css.actionOpener}
              aria-expanded={open === place}
              onClick={() => setOpen(open === place ? undefined : place)}
            >
              <b>{action.name}</b> <small class="remark clipped">{clausesText(action)}</small>
            </Button>
            <Button
              small
              quiet
              aria-label={`Move ${action.name} up`}
              title="Move up"
              disabled={place === 0}
              onClick={() =>
                rearrange(
                  actions.toSpliced(place - 1, 2, action, at(actions, place - 1)),
                  undefined,
                  `${action.name} is now number ${place}.`,
                )
              }
            >
              ↑
            </Button>
            <Button
              small
              quiet
              aria-label={`Remove ${action.name}`}
              title={isLastResort ? "A fighter needs damage or an action" : "Remove"}
              disabled={isLastResort}
              onClick={() => rearrange(actions.toSpliced(place, 1), undefined, `Removed ${action.name}.`)}
            >
              ✕
            </Button>
          </div>
          {open === place && (
            <OpenAction
              attacker={fighter}
              action={action}
              put={(changed) => put(withAction(actions, place, changed))}
            />
          )}
        </fieldset>
      ))}
    </fieldset>
  );
}
