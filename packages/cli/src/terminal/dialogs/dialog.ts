/** A question that takes the place of the input until it is answered. */
export interface Dialog {
  lines(width: number, height: number): string[];
  onKey(key: string): void;
}

/** Makes a dialog that calls `answer` once, with nothing if the user backs out. */
export type DialogMaker<Answer> = (answer: (value?: Answer) => void) => Dialog;

/** The open questions. They are shown one at a time, in the order asked. */
export class Dialogs {
  private readonly open: Dialog[] = [];

  constructor(private readonly onChange: () => void) {}

  get current(): Dialog | undefined {
    return this.open[0];
  }

  /** Undefined means that the user backed out, or that the answer is no longer needed. */
  ask<Answer>(make: DialogMaker<Answer>, signal?: AbortSignal): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      const withdraw = (): void => close();
      const close = (value?: Answer): void => {
        this.open.splice(this.open.indexOf(dialog), 1);
        signal?.removeEventListener("abort", withdraw);
        this.onChange();
        resolve(value);
      };
      const dialog = make(close);
      this.open.push(dialog);
      signal?.addEventListener("abort", withdraw);
      if (signal?.aborted) withdraw();
      this.onChange();
    });
  }
}
