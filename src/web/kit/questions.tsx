// Message boxes. One is open at a time, above whatever dialog asked for it.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { messageOf } from "../../input/errors.js";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";
import { say } from "./words.js";

interface Question {
  readonly title: string;
  readonly message: string;
  /** The words of the button that agrees. Without them there is nothing to decide. */
  readonly yes?: string;
  readonly no: string;
}

const open = signal<(Question & { readonly settle: (isYes: boolean) => void }) | undefined>(undefined);

/** Asks before something that is hard to take back. Escape, Enter and leaving the screen all mean no. */
export function confirm(question: Question): Promise<boolean> {
  closeQuestion();
  return new Promise((settle) => {
    open.value = { ...question, settle };
  });
}

/** Says why something was not done, or that it was. */
export function tell(title: string, message: string): void {
  void confirm({ title, message, no: say("page.ok") });
}

/** Does some work, or else says why it was not done. */
export async function tellIfRefused(title: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    tell(title, messageOf(error));
  }
}

export function closeQuestion(isYes = false): void {
  open.peek()?.settle(isYes);
  open.value = undefined;
}

/** Where the message boxes appear. */
export function QuestionBox(): VNode | null {
  if (!open.value) return null;
  const { title, message, yes, no } = open.value;
  const actions = yes && <Button onClick={() => closeQuestion(true)}>{yes}</Button>;
  return (
    <Dialog
      key={title + message}
      {...{ title, message, actions }}
      closeLabel={no}
      onClose={() => closeQuestion()}
    />
  );
}
