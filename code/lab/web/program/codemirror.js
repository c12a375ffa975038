// The parts of CodeMirror that the editor uses. The build puts their bundle in this file's place.

export { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from '@codemirror/commands';
export { pythonLanguage } from '@codemirror/lang-python';
export { indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
export { EditorState, StateEffect, StateField } from '@codemirror/state';
export { Decoration, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
export { tagHighlighter, tags } from '@lezer/highlight';
