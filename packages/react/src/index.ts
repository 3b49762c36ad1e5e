export { ArtifactPane, type ArtifactPaneProps } from './panes/artifact-pane.js';
export type { AskComponentProps } from './panes/ask-component.js';
export { AskPane, type AskPaneProps } from './panes/ask-pane.js';
export { AgentClientError, createAgentClient } from './client.js';
export type { AgentClient, AgentClientOptions, TurnOptions } from './client.js';
export { formatBytes } from './format.js';
export { OptionPicker, type PickerOption } from './panes/option-picker.js';
export { defineView, type ArtifactView, type ArtifactViewDefinition } from './registry.js';
export { stockViews } from './views/stock.js';
