import type { VNode } from "preact";

/** What went wrong, and a way back. */
export function Trouble({
  title,
  message,
  canRetry,
}: {
  title: string;
  message: string;
  canRetry?: boolean;
}): VNode {
  return (
    <section class="page">
      <h1>{title}</h1>
      <p role="alert" class="problem">
        {message}
      </p>
      <p>Nothing of yours was changed.</p>
      <p class="row">
        <a class="button primary" href="#/">
          Back to the start
        </a>
        {canRetry && (
          <button type="button" onClick={() => location.reload()}>
            Try again
          </button>
        )}
      </p>
    </section>
  );
}
