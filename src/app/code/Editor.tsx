import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useEffectEvent, useLayoutEffect, useRef } from "react";
import { access, type LineProblem, problemMark } from "./editorSetup";

interface EditorProps {
  text: string;
  setup: Extension;
  label: string;
  problem?: LineProblem | null;
  /** Without it, the text is read-only. */
  onChange?(text: string): void;
}

const options = new Compartment();

export function Editor({ text, setup, label, problem = null, onChange }: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  /** The text as it was last given or typed. CodeMirror's own may have other line ends. */
  const shown = useRef<string | null>(null);
  const readOnly = !onChange;
  const onTyped = useEffectEvent((typed: string) => onChange?.((shown.current = typed)));

  useLayoutEffect(() => {
    const created = (view.current = new EditorView({ parent: parent.current! }));
    return () => {
      created.destroy();
      shown.current = null;
    };
  }, [setup]);

  // Other text is another job, and gets its own undo history: undoing must not bring one job's code into another.
  useLayoutEffect(() => {
    if (text === shown.current) return;
    shown.current = text;
    const listener = EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && onTyped(state.doc.toString()),
    );
    view.current!.setState(EditorState.create({ doc: text, extensions: [setup, listener, options.of([])] }));
  }, [text, setup]);

  const { line, message } = problem ?? {};
  useLayoutEffect(() => {
    const mark = problemMark(line === undefined ? null : { line, message: message! });
    view.current!.dispatch({ effects: options.reconfigure([access(label, readOnly), mark]) });
  }, [text, setup, label, readOnly, line, message]);

  useLayoutEffect(() => {
    const { state, hasFocus } = view.current!;
    if (line === undefined || line < 1 || line > state.doc.lines || (hasFocus && problem?.whileTyping)) return;
    view.current!.dispatch({ effects: EditorView.scrollIntoView(state.doc.line(line).from, { yMargin: 80 }) });
  }, [line, problem?.whileTyping]);

  return <div ref={parent} className="code-editor" lang="en" />;
}
