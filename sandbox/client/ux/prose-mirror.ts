import DOMPurify from "dompurify";
import { h, iconButton } from "../dom.ts";
import { word } from "../words.ts";

/** `<prose-mirror name value toggled>`: rich text in a form, without the toolbar. It saves when focus leaves it. */
export class ProseMirrorElement extends HTMLElement {
  static readonly formAssociated = true;
  value = "";
  #content: HTMLElement | null = null;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.#content) return;
    this.value = this.getAttribute("value") ?? "";
    const content = (this.#content = h("div", { class: "editor-content" }, ...this.childNodes));
    content.addEventListener("blur", () => {
      this.#save(content);
    });
    this.replaceChildren(content);
    if (this.hasAttribute("toggled"))
      this.append(
        iconButton(
          "pen-to-square",
          word("edit"),
          () => {
            this.#edit(content).focus();
          },
          { class: "icon toggle" },
        ),
      );
    else this.#edit(content);
  }

  formDisabledCallback(disabled: boolean): void {
    if (this.#content?.hasAttribute("contenteditable")) this.#content.contentEditable = String(!disabled);
  }

  #edit(content: HTMLElement): HTMLElement {
    content.innerHTML = DOMPurify.sanitize(this.value);
    content.contentEditable = String(!this.disabled);
    content.role = "textbox";
    content.ariaLabel = this.ariaLabel ?? word("edit");
    return content;
  }

  #save(content: HTMLElement): void {
    if (!content.isContentEditable || content.innerHTML === this.value) return;
    this.value = content.innerHTML;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
