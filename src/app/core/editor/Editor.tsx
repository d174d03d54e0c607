import { Compartment, EditorState, type StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useEffectEvent, useLayoutEffect, useRef } from "react";
import type { LanguageId, SourceFile } from "../../../languages/program";
import { JOB_LANGUAGES } from "../../../languages/registry";
import { useLoaded } from "../../ui/useLoaded";
import { usePreferences } from "../storage/preferences";
import { access, editing, type LineProblem, problemMark, runKey } from "./editorSetup";
import "./editor.css";

interface EditorProps {
  /** Tells files apart. Each has its own cursor and undo history, so that undoing never brings in another's text. */
  documentId: string;
  text: string;
  language: LanguageId;
  /** The files of its program, whose names are completed too. */
  siblings?: SourceFile[];
  label: string;
  problem?: LineProblem | null;
  /** Without it, the text is read-only. */
  onChange?(text: string): void;
  onRun?(): void;
}

const options = new Compartment();

/** Where the latest documents were left, so that a look at another tab or file keeps the cursor and the history. */
const left = new Map<string, { text: string | null; state: EditorState; scrollTo: StateEffect<unknown> }>();
const DOCUMENTS_KEPT = 20;

export function Editor({ documentId, text, language, siblings = [], label, problem, onChange, onRun }: EditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  /** The text as it was last given or typed. CodeMirror's own may have other line ends. */
  const shown = useRef<string | null>(null);
  const files = useRef(siblings);
  useLayoutEffect(() => void (files.current = siblings));
  const textLanguage = () => usePreferences.getState().language;
  const support = useLoaded(language, () => JOB_LANGUAGES[language].editor(textLanguage, () => files.current));
  const readOnly = !onChange;
  const onTyped = useEffectEvent((typed: string) => onChange?.((shown.current = typed)));
  const onRunKey = useEffectEvent(() => onRun?.());
  const { line, column, message, whileTyping } = problem ?? {};

  useLayoutEffect(() => {
    const { text = null, ...resumed } = left.get(documentId) ?? {};
    const created = (view.current = new EditorView({ parent: parent.current!, ...resumed }));
    shown.current = text;
    left.delete(documentId);
    return () => {
      left.set(documentId, { text: shown.current, state: created.state, scrollTo: created.scrollSnapshot() });
      if (left.size > DOCUMENTS_KEPT) left.delete(left.keys().next().value!);
      created.destroy();
    };
  }, [documentId]);

  useLayoutEffect(() => {
    if (text === shown.current) return;
    shown.current = text;
    view.current!.setState(EditorState.create({ doc: text, extensions: [options.of([]), editing] }));
  }, [text, documentId]);

  useLayoutEffect(() => {
    const typing = EditorView.updateListener.of(({ docChanged, state }) => docChanged && onTyped(state.doc.toString()));
    const mark = problemMark(line === undefined ? null : { line, column, message: message! });
    const extensions = [support ?? [], access(label, readOnly), runKey(onRunKey), typing, mark];
    view.current!.dispatch({ effects: options.reconfigure(extensions) });
  }, [text, documentId, support, label, readOnly, line, column, message]);

  useLayoutEffect(() => {
    const { doc } = view.current!.state;
    if (line === undefined || line < 1 || line > doc.lines || whileTyping) return;
    view.current!.dispatch({ effects: EditorView.scrollIntoView(doc.line(line).from, { yMargin: 80 }) });
  }, [line, whileTyping]);

  return <div ref={parent} className="code-editor" lang="en" />;
}
