import { defineTexts } from "../../../wording/language";
import { useTexts } from "../../state/preferences";
import { useSession } from "../../state/session";
import { Code, CODE_LINE } from "../parts/Code";
import { Panel } from "../parts/Panel";
import { useScene, useTaskScene } from "../scene";

const texts = defineTexts(
  {
    job: "The job",
    reduce: "Reduce code",
    edit: "Edit",
    identity: "This job has no reduce(), so every pair is written as it is.",
  },
  { job: "作业代码", reduce: "Reduce 代码", edit: "编辑", identity: "这个作业没有 reduce()，每个键值对都原样写出。" },
);

export function EditLink() {
  return (
    <button className="link" onClick={() => useSession.setState({ tab: "code" })}>
      {useTexts(texts).edit}
    </button>
  );
}

export function JobCodePanel() {
  const text = useTexts(texts);
  const { run } = useScene();
  return (
    <Panel id="code" name={text.job} note={<EditLink />}>
      {() => (
        <div className="scroller" role="group" aria-label={text.job} tabIndex={0}>
          <Code source={run.program.source.replace(/^import [^;]*;\s*/, "")} rows={Infinity} />
        </div>
      )}
    </Panel>
  );
}

export function ReduceCodePanel() {
  const text = useTexts(texts);
  const { run, job, frame } = useTaskScene();
  const { source } = run.program;
  return (
    <Panel id="reduce" name={text.reduce} title={<code>reduce()</code>} note={<EditLink />}>
      {({ height }) =>
        /\breduce\s*[:(,]/.test(source) ? (
          <Code
            source={source}
            part="reduce"
            stage={job.stage}
            line={frame.codeLine}
            rows={Math.floor(height / CODE_LINE)}
          />
        ) : (
          <p className="muted">{text.identity}</p>
        )
      }
    </Panel>
  );
}
