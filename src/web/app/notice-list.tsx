import type { VNode } from "preact";
import { Button } from "../kit/button.js";
import { dismiss, midRun, notices } from "../kit/notices.js";
import { say } from "../kit/words.js";
import css from "./app.module.css";

export function NoticeList(): VNode {
  return (
    <aside class={css.notices} aria-label={say("page.notices")} aria-live="polite">
      {notices.value
        .filter(({ afterRun }) => !(afterRun && midRun.value))
        .map((notice) => (
          <div key={notice.text} class={`row panel ${css.notice}`}>
            <p>{notice.text}</p>
            {notice.action && (
              <Button primary small onClick={notice.action.run}>
                {notice.action.label}
              </Button>
            )}
            <Button small onClick={() => dismiss(notice)}>
              {say("page.dismiss")}
            </Button>
          </div>
        ))}
    </aside>
  );
}
