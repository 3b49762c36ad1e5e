export { ArtifactPane, type ArtifactPaneProps } from './artifact-pane.js';
export { AskPane, type AskComponentProps, type AskPaneProps } from './ask-pane.js';
export { AgentClientError, createAgentClient } from './client.js';
export type { AgentClient, AgentClientOptions, TurnOptions } from './client.js';
export { formatBytes } from './format.js';
export { OptionPicker, type PickerOption } from './option-picker.js';
export { defineView, type ArtifactView, type ArtifactViewDefinition } from './registry.js';
export { stockViews } from './views/stock.js';
