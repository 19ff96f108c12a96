const MAX_EDITABLE_LENGTH = 200_000;
const EXCERPT_LINES = 200;
const MAX_EXCERPT_LINE_LENGTH = 500;
const TYPING_PAUSE_MS = 400;

/** The input's text box. A long text would stall the browser's layout, so it gets an excerpt. */
export class Editor {
  private text = "";
  private firstLine = 1;
  private typing: number | undefined;
  private isReplaced = false;

  constructor(
    private readonly box: HTMLTextAreaElement,
    private readonly note: HTMLElement,
    /** `isReplaced` means that none of the old text is left, so its file type no longer applies. */
    private readonly onEdit: (text: string, isReplaced: boolean) => void,
  ) {
    box.onbeforeinput = () => {
      const { value, selectionStart, selectionEnd } = box;
      this.isReplaced ||=
        (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === "";
    };
    box.oninput = () => {
      clearTimeout(this.typing);
      this.typing = setTimeout(() => this.flush(), TYPING_PAUSE_MS);
    };
    box.onpaste = (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (!box.readOnly && pasted.length <= MAX_EDITABLE_LENGTH) return;
      event.preventDefault();
      onEdit(pasted, true);
    };
    // Apply a pending edit in the capture phase, before any control acts on the old text.
    addEventListener("click", () => this.flush(), { capture: true });
    addEventListener("change", () => this.flush(), { capture: true });
  }

  private flush(): void {
    if (this.typing !== undefined) this.onEdit(this.box.value, this.isReplaced);
  }

  show(text: string): void {
    clearTimeout(this.typing);
    this.typing = undefined;
    this.isReplaced = false;
    this.text = text;
    this.box.readOnly = text.length > MAX_EDITABLE_LENGTH;
    this.note.textContent = "";
    this.firstLine = 1;
    if (this.box.readOnly) this.showExcerpt(1);
    else if (this.box.value !== text) this.box.value = text;
  }

  selectLine(line: number): void {
    if (this.box.readOnly) this.showExcerpt(Math.max(1, line - EXCERPT_LINES / 2));
    const lines = this.box.value.split("\n");
    const row = Math.min(line - this.firstLine, lines.length - 1);
    const start = lines.slice(0, row).reduce((length, text) => length + text.length + 1, 0);
    this.box.focus();
    this.box.setSelectionRange(start, start + (lines[row]?.length ?? 0));
    const lineHeight = parseFloat(getComputedStyle(this.box).lineHeight);
    this.box.scrollTop = row * lineHeight - this.box.clientHeight / 2;
  }

  private showExcerpt(firstLine: number): void {
    const lines = this.text.split(/\r\n?|\n/, firstLine - 1 + EXCERPT_LINES).slice(firstLine - 1);
    this.firstLine = firstLine;
    this.box.value = lines.map((line) => line.slice(0, MAX_EXCERPT_LINE_LENGTH)).join("\n");
    this.note.textContent = `Too long to edit here: this is an excerpt from line ${firstLine}.`;
  }
}
