import { useId, useState } from "react";
import type { Stall } from "../../runtime/client/watchdog";
import { useFailureWording } from "../core/failureWording";
import { HelpLink } from "../core/help/HelpLink";
import { pool, useStall } from "../core/run/pool";
import { useTexts } from "../ui/language";
import { texts } from "./texts";

const SECONDS_UNTIL_ASKED_AGAIN = 60;

export function StallQuestion() {
  const { stall } = useStall();
  return stall && <Question stall={stall} />;
}

function Question({ stall: { seconds, where } }: { stall: Stall }) {
  const text = useTexts(texts).stall;
  const worded = useFailureWording(true);
  const id = useId();
  const [quietUntil, setQuietUntil] = useState(0);
  if (seconds < quietUntil) return null;
  return (
    <section className="page-notice stall-question" aria-labelledby={id}>
      <p id={id} role="alert">
        {text.question}
      </p>
      <ul className="muted">
        {[text.since(seconds), ...(worded?.place(where) ?? [])].map((line, i) => (
          <li key={i}>{line}</li>
        ))}
      </ul>
      <div>
        <button className="button small" onClick={() => setQuietUntil(seconds + SECONDS_UNTIL_ASKED_AGAIN)}>
          {text.wait}
        </button>
        <button className="button small" onClick={() => pool.stopStalled()}>
          {text.stop}
        </button>
        <HelpLink to="limits/jobs-that-never-end" />
      </div>
    </section>
  );
}
