import { editProgram } from "../actions/jobs";
import { useSession } from "../run/session";
import { currentWorkspace, useWorkspace } from "../state/store";
import { sameValue } from "../workspace/changes";
import { ProgramEditor, type ProgramEditorProps } from "./ProgramEditor";

/** The editor of the workspace's program. */
export default function JobEditor(props: Pick<ProgramEditorProps, "program" | "label" | "bare" | "onRun">) {
  const id = useWorkspace((workspace) => workspace.id);
  const held = useWorkspace(({ setup }) => setup.job.heldFor !== null);
  const run = useSession((session) => session.run);
  return (
    <ProgramEditor
      {...props}
      id={id}
      readOnly={held}
      failure={sameValue(run?.program.source, props.program) ? run?.failure : null}
      args={run?.args}
      onChange={editProgram}
      latest={() => (currentWorkspace().id === id ? currentWorkspace().setup.job.program : null)}
    />
  );
}
