import type { Data } from "../../shared/world.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { ClientDocument } from "./documents/document.ts";
import type { Scene } from "./documents/scene.ts";
import type { TokenDocument } from "./documents/token.ts";
import { unimplemented } from "./strict.ts";

export interface DocumentApp {
  render(options: Data): unknown;
  close(): unknown;
}

/** What documents need from the page that shows them. */
export interface Shell {
  sheetFor(document: ClientDocument): DocumentApp | null;
  tokenObject(token: TokenDocument): object | null;
  renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement>;
  notify(error: Error): void;
  viewedScene(): Scene | null;
  viewScene(scene: Scene): unknown;
  controlledTokens(): TokenDocument[];
}

export const shell: Shell = {
  sheetFor: () => null,
  tokenObject: () => null,
  renderMessage: () => unimplemented("Drawing a message"),
  notify: () => undefined,
  viewedScene: () => null,
  viewScene: () => undefined,
  controlledTokens: () => [],
};
