import { box, element, fill, form, submitButton } from "../../ui/dom.js";
import { tr } from "../../text/translate.js";

/** A field for a name that the relay keeps. */
export class RenameForm {
  element;
  #field;
  #stored = "";

  /** @param {string} label @param {number} longest @param {(name: string) => Promise<unknown>} save Gives nothing if it fails. */
  constructor(label, longest, save) {
    const field = element("input", { "aria-label": label, maxlength: longest, required: true });
    const note = element("p", { class: "ours", role: "status" });
    field.addEventListener("input", () => fill(note));
    const submit = async () => {
      // The relay may store it otherwise, as with a number, and that is then shown.
      this.#stored = field.value;
      if (await save(field.value.trim())) fill(note, tr("Saved."));
    };
    const row = box("row", field, submitButton(tr("Rename"), ""));
    this.element = form(() => void submit(), box("stack", row, note));
    this.#field = field;
  }

  /** What is being typed stays. @param {string} stored */
  show(stored) {
    if (this.#field.value === this.#stored) this.#field.value = stored;
    this.#stored = stored;
  }
}
