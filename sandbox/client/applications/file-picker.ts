import { unimplemented, uploadFile } from "../core/index.ts";
import { formGroup, h } from "../dom.ts";
import { word } from "../words.ts";
import { ask } from "./questions.ts";

interface PickerOptions {
  current?: string;
  callback?: (path: string) => unknown;
}

/** The sandbox has no folders to browse, so it asks for a path. */
export class FilePicker {
  static readonly implementation = FilePicker;

  constructor(readonly options: PickerOptions = {}) {}

  static upload(source: string, folder: string, file: File): Promise<unknown> {
    return source === "data" ? uploadFile(folder, file) : unimplemented(`The file source "${source}"`);
  }

  browse(): Promise<this> {
    const field = formGroup(
      word("path"),
      h("input", { type: "text", name: "path", value: this.options.current, required: true }),
    );
    void ask(word("chooseImage"), [field]).then(
      (answers) => answers && this.options.callback?.(String(answers.path)),
    );
    return Promise.resolve(this);
  }
}
